#pragma once

#include <limits>
#include <optional>

#include "mazes/grid.hpp"

namespace maze {

// A shortest route in tile steps, or nothing where there is no way. It works in about a byte a tile.
std::optional<Route> shortest_route(const Grid& grid, Point from, Point to);

// Small enough that a few of them can be added.
inline constexpr int unreachable = std::numeric_limits<int>::max() / 4;

// Tile steps to each tile, or `unreachable` where there is no way of at most `limit`.
using Distances = Board<int>;
Distances distances_from(const Grid& grid, Point from, int limit = unreachable);

// The tile steps to each of `targets`, likewise, without keeping a distance for every tile.
std::vector<int> distances_to(const Grid& grid, Point from, std::span<const Point> targets, int limit);

// A route between cells, as steps of a whole cell instead of a tile.
Route in_cell_steps(const Route& tile_steps);

}  // namespace maze
