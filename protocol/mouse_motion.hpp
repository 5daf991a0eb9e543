// How a micromouse moves, and what that costs. It goes from tile to tile of a Grid, so a step is half a cell.
#pragma once

#include <cstdint>

#include "mazes/grid.hpp"

namespace maze::micromouse {

inline constexpr int heading_count = 8;

constexpr Heading turned(Heading heading, int eighths) {
  return static_cast<Heading>((heading + eighths + heading_count) % heading_count);
}

constexpr Point ahead(Point from, Heading heading, int steps) {
  constexpr std::array<Point, heading_count> unit{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  return {from.x + steps * unit[heading].x, from.y + steps * unit[heading].y};
}

struct Pose {
  Point at;
  Heading heading = 0;

  friend constexpr bool operator==(Pose, Pose) = default;
};

constexpr Point start_of(Size tiles) { return {1, tiles.height - 2}; }
constexpr bool is_post(Point tile) { return tile.x % 2 == 0 && tile.y % 2 == 0; }
// Whether it is the place of a wall between two cells, or of the border.
constexpr bool is_side(Point tile) { return !is_post(tile) && !is_cell(tile); }
// A mouse between two cells counts as being in the northern or eastern one.
constexpr Point cell_at(Point tile) { return {tile.x | 1, (tile.y - 1) | 1}; }

// Commands and messages number the cells from (0,0) at the bottom left.
constexpr Point tile_of(Point cell, Size tiles) { return {2 * cell.x + 1, tiles.height - 2 - 2 * cell.y}; }
constexpr Point coordinates_of(Point tile, Size tiles) {
  return {tile.x / 2, (tiles.height - 1 - tile.y) / 2};
}

// The one, two or four cells that are the goal unless a maze says otherwise.
inline std::vector<Point> centre_of(Size tiles) {
  const Size cells = cells_in(tiles);
  std::vector<Point> centre;
  for (int y = (cells.height - 1) / 2; y <= cells.height / 2; ++y) {
    for (int x = (cells.width - 1) / 2; x <= cells.width / 2; ++x) centre.push_back({2 * x + 1, 2 * y + 1});
  }
  return centre;
}

// In halves of a point of the score, so that all costs are whole.
using Cost = std::int64_t;
constexpr double in_points(Cost cost) { return static_cast<double>(cost) / 2; }

// Of one command, whether it turns by 45 or by 90 degrees.
inline constexpr Cost turn_cost = 2;
// The "effective distance" of one command: a point a step, but half that after the second.
constexpr Cost move_cost(std::int64_t steps) { return steps > 2 ? steps + 2 : 2 * steps; }

}  // namespace maze::micromouse
