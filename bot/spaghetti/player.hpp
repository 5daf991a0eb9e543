#pragma once

#include "bot/options.hpp"

namespace maze::bot {

void play_spaghetti(const Options& options);

}  // namespace maze::bot
