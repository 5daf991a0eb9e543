#include "mazes/generators.hpp"

#include <algorithm>

#include "mazes/carvers.hpp"
#include "mazes/search.hpp"

namespace maze {

std::optional<Algorithm> algorithm_named(std::string_view name) {
  const auto* found = std::ranges::find(algorithm_names, name);
  if (found == algorithm_names.end()) return std::nullopt;
  return Algorithm(found - algorithm_names.begin());
}

Algorithm any_algorithm(Random& random) { return Algorithm(random.below(algorithm_names.size())); }

Grid carve(Size cells, Algorithm algorithm, Random& random) {
  constexpr std::array carvers{carve_backtracker, carve_kruskal,  carve_prim,
                               carve_wilson,      carve_division, carve_corridor};
  Cells plan(cells);
  carvers.at(static_cast<std::size_t>(algorithm))(plan, random);
  return plan.to_grid();
}

void add_loops(Grid& grid, double fraction, Random& random) {
  if (fraction <= 0) return;
  for (int y = 1; y + 1 < grid.height(); ++y) {
    const auto row = grid.row(y);
    for (int x = 1 + y % 2; x + 1 < grid.width(); x += 2) {
      row[x] = random.chance(fraction) ? Ground::floor : row[x];
    }
  }
}

// Lays a staircase from the exit towards the start. Each cell on it swaps its old way to the exit for the
// staircase, which keeps the maze a tree. It stops where it meets the old route early enough.
void shorten_crossing(Grid& grid, int steps, Random& random) {
  const Point exit = last_cell(grid.size());
  const Distances to_exit = distances_from(grid, exit);
  if (to_exit[first_cell] <= 2 * steps) return;

  const Distances to_start = distances_from(grid, first_cell);
  const auto on_old_route = [&](Point at) { return to_start[at] + to_exit[at] == to_exit[first_cell]; };
  Point at = exit;
  for (int laid = 0; !on_old_route(at) || laid + to_start[at] > 2 * steps; laid += 2) {
    const bool sideways = random.below(at.x / 2 + at.y / 2) < at.x / 2;
    const Direction onward = sideways ? Direction::left : Direction::up;
    at = step(at, onward, 2);
    for (const Direction way : all_directions) {
      if (to_exit[step(at, way)] == to_exit[at] - 1) grid[step(at, way)] = Ground::wall;
    }
    grid[step(at, opposite(onward))] = Ground::floor;
  }
}

}  // namespace maze
