#pragma once

#include "bot/options.hpp"

namespace maze::bot {

void play_micromouse(const Options& options);

}  // namespace maze::bot
