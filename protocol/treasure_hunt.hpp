#pragma once

#include <optional>

#include "mazes/grid.hpp"

namespace maze {

inline constexpr int max_treasures = 20;
inline constexpr int max_battery = 10'000'000;

struct TreasureRoute {
  int treasures = 0;
  Route route;  // In cell steps.
};

// The route from start to exit with the most treasures in `battery` cell steps, and among those the fewest
// steps. Exact, for up to max_treasures. Nothing if even the exit is too far.
std::optional<TreasureRoute> richest_route(const Layout& cave, int battery);

}  // namespace maze
