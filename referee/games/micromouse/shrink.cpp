#include "referee/core/minimise.hpp"
#include "referee/games/micromouse/micromouse.hpp"

namespace maze::micromouse {
namespace {

// Walls that can all go without breaking a contest rule.
std::vector<Point> spare_walls(const Course& course, Random& random) {
  Grid grid = course.grid;
  Grid kept = empty_grid(cells_in(grid.size()));
  std::vector<Point> walled_cells = course.goal;
  walled_cells.push_back(start_of(grid.size()));
  for (const Point cell : walled_cells) {
    for (const Direction way : all_directions) kept[step(cell, way)] = Ground::wall;
  }
  std::vector<Point> walls =
      grid.points_where([&](Point at) { return grid[at] == Ground::wall && kept[at] == Ground::floor; });
  random.shuffle(walls);
  std::vector<Point> spare;
  for (const Point wall : walls) {
    if (is_spare(grid, wall)) grid[spare.emplace_back(wall)] = Ground::floor;
  }
  return spare;
}

}  // namespace

MazePtr MouseMaze::another_of_size(Size size, std::uint64_t index) const {
  Random random(index);
  const Carving carving{.size = size};
  return std::make_shared<MouseMaze>(index % 2 == 0 ? generate(carving, random)
                                                    : generate_hard(carving, index / 2, random));
}

// It keeps its size, and loses walls.
void MouseMaze::shrink(const StillFails& still_fails) const {
  Course simplest = course_;
  Random random(1);
  // A wall that held up a post in one round may be spare in the next.
  for (int round = 0; round < 2; ++round) {
    const std::vector<Point> spare = spare_walls(simplest, random);
    Course bare = simplest;
    for (const Point wall : spare) bare.grid[wall] = Ground::floor;
    minimise(spare, [&](const std::vector<Point>& kept) {
      Course candidate = bare;
      for (const Point wall : kept) candidate.grid[wall] = Ground::wall;
      if (!still_fails(std::make_shared<MouseMaze>(candidate))) return false;
      simplest = std::move(candidate);
      return true;
    });
  }
}

}  // namespace maze::micromouse
