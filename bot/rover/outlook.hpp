#pragma once

#include "bot/rover/worlds.hpp"

namespace maze::bot {

// A tour and what it leaves to do, as the figures from which the forecaster estimates the cost to come.
// Each is scaled to be near 1. Changing any of them calls for training the forecaster again.
inline constexpr std::size_t outlook_size = 56;
using Outlook = std::array<float, outlook_size>;

Outlook survey(const Map& map, const Prospects& prospects, const Worlds& worlds, const Tour& tour);

}  // namespace maze::bot
