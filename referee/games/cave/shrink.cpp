#include "mazes/search.hpp"
#include "referee/core/minimise.hpp"
#include "referee/games/cave/cave.hpp"

namespace maze::cave {
namespace {

// The passages that make loops: all but those of a tree of shortest ways from `root`.
std::vector<Point> loop_passages(const Grid& grid, Point root) {
  const Distances distances = distances_from(grid, root);
  std::vector<Point> passages;
  for (const Point cell : grid.points_where(is_cell)) {
    bool has_way_back = false;
    for (const Direction way : all_directions) {
      if (distances[step(cell, way)] != distances[cell] - 1) continue;
      if (std::exchange(has_way_back, true)) passages.push_back(step(cell, way));
    }
  }
  return passages;
}

}  // namespace

MazePtr Cave::another_of_size(Size size, std::uint64_t index) const {
  Wishes wishes;
  wishes.size = size;
  wishes.treasures = std::min(static_cast<int>(layout().treasures.size()), size.area() - 2);
  wishes.battery = rules().battery;
  if (wishes.battery.value_or(size.area()) < size.width + size.height - 2) return nullptr;
  Random random(index);
  return std::make_shared<Cave>(build(wishes, random), wishes.battery);
}

// It keeps its size and treasures, gets a shorter route, and loses its loops.
void Cave::shrink(const StillFails& still_fails) const {
  constexpr int tries_for_each_length = 3;
  Layout simplest = layout();
  const Size cells = cells_in(simplest.grid.size());
  const int own_steps =
      static_cast<int>(shortest_route(simplest.grid, simplest.start, simplest.exit).value().size()) / 2;
  const bool runs_between_corners =
      simplest.start == first_cell && simplest.exit == last_cell(simplest.grid.size());
  Random random(1);
  for (int attempt = 0; runs_between_corners && simplest == layout(); ++attempt) {
    const int steps = (cells.width + cells.height - 2) * (2 + attempt / tries_for_each_length) / 2;
    if (steps >= own_steps || attempt == 6 * tries_for_each_length) break;
    Layout candidate = simplest;
    shorten_crossing(candidate.grid, steps, random);
    const auto cave = std::make_shared<Cave>(candidate, rules().battery);
    if (cave->best() && still_fails(cave)) simplest = std::move(candidate);
  }

  // A loop that one tree cannot do without may be spare beside another.
  std::vector<Point> roots{simplest.start, simplest.exit};
  roots.insert(roots.end(), simplest.treasures.begin(), simplest.treasures.end());
  for (const Point root : roots) {
    const std::vector<Point> loops = loop_passages(simplest.grid, root);
    Layout tree = simplest;
    for (const Point passage : loops) tree.grid[passage] = Ground::wall;
    minimise(loops, [&](const std::vector<Point>& kept) {
      Layout candidate = tree;
      for (const Point passage : kept) candidate.grid[passage] = Ground::floor;
      const auto cave = std::make_shared<Cave>(candidate, rules().battery);
      if (!cave->best() || !still_fails(cave)) return false;
      simplest = std::move(candidate);
      return true;
    });
  }
}

}  // namespace maze::cave
