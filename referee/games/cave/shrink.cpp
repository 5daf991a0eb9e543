#include "mazes/search.hpp"
#include "referee/games/cave/cave.hpp"
#include "referee/games/minimise.hpp"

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

// The rules fix a cave's size and treasures, so only its loops can go.
void Cave::shrink(const StillFails& still_fails) const {
  Layout simplest = layout();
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
