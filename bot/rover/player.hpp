#pragma once

#include "bot/options.hpp"

namespace maze::bot {

void play_rover(const Options& options);

}  // namespace maze::bot
