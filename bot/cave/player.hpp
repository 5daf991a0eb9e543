#pragma once

#include "bot/options.hpp"

namespace maze::bot {

void play_cave(const Options& options);

}  // namespace maze::bot
