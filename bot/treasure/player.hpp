#pragma once

#include "bot/options.hpp"

namespace maze::bot {

inline constexpr Option battery_option{"battery", "The most steps in the treasure game (default: 100)"};

void play_treasure(const Options& options);

}  // namespace maze::bot
