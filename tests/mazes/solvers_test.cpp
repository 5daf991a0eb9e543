#include <bit>
#include <deque>
#include <map>

#include "mazes/generators.hpp"
#include "mazes/search.hpp"
#include "protocol/cave.hpp"
#include "protocol/treasure_hunt.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

// Relaxes every step until nothing changes.
Distances slow_distances(const Grid& grid, Point from) {
  Distances distances(grid.size(), unreachable);
  distances[from] = 0;
  for (Distances before; before != distances;) {
    before = distances;
    for (const Point at : grid.points_where([&](Point tile) { return grid[tile] == Ground::floor; })) {
      for (const Direction way : all_directions)
        distances[at] = std::min(distances[at], distances[step(at, way)] + 1);
    }
  }
  return distances;
}

std::optional<Point> end_of(const Grid& grid, Point at, const Route& route, int stride) {
  for (const Direction way : route) {
    if (grid[step(at, way)] == Ground::wall) return std::nullopt;
    at = step(at, way, stride);
  }
  return at;
}

unsigned treasure_bit(const Layout& cave, Point at) {
  const auto found = std::ranges::find(cave.treasures, at);
  return found == cave.treasures.end() ? 0 : 1U << (found - cave.treasures.begin());
}

// Searches every cell with every set of treasures. Returns the most treasures and minus the fewest steps.
std::optional<std::pair<int, int>> slow_haul(const Layout& cave, int battery) {
  using State = std::pair<int, unsigned>;
  std::map<State, int> steps{{{cave.grid.index(cave.start), 0}, 0}};
  std::optional<std::pair<int, int>> best;
  for (std::deque<State> queue{steps.begin()->first}; !queue.empty(); queue.pop_front()) {
    const Point at = cave.grid.point(queue.front().first);
    const int taken = steps[queue.front()];
    if (at == cave.exit)
      best = std::max(best, std::optional(std::pair(std::popcount(queue.front().second), -taken)));
    for (const Direction way : all_directions) {
      if (taken == battery || cave.grid[step(at, way)] == Ground::wall) continue;
      const State next{cave.grid.index(step(at, way, 2)),
                       queue.front().second | treasure_bit(cave, step(at, way, 2))};
      if (steps.emplace(next, taken + 1).second) queue.push_back(next);
    }
  }
  return best;
}

TEST(Solvers, ShortestRoutesMatchBruteForceInAnyRubble) {
  for_all_sizes(3, 18, [](int width, int height, Random& random) {
    Grid grid({width, height}, Ground::wall);
    const auto inside = [&] { return Point{random.between(1, width - 2), random.between(1, height - 2)}; };
    for (int hole = width * height; hole > 0; --hole) grid[inside()] = Ground::floor;
    const std::array ends{inside(), inside()};
    grid[ends[0]] = grid[ends[1]] = Ground::floor;
    const Distances truth = slow_distances(grid, ends[0]);
    const auto route = shortest_route(grid, ends[0], ends[1]);
    const int length = route ? static_cast<int>(route->size()) : unreachable;
    return distances_from(grid, ends[0]) == truth && length == truth[ends[1]] &&
           distances_to(grid, ends[0], ends, unreachable) == std::vector{0, length} &&
           (!route || end_of(grid, ends[0], *route, 1) == ends[1]);
  });
}

TEST(Solvers, RichestRoutesMatchBruteForce) {
  for_all_sizes(2, 7, [](int width, int height, Random& random) {
    const Algorithm algorithm = any_algorithm(random);
    Layout cave{carve({width, height}, algorithm, random), {}, {}, {}};
    add_loops(cave.grid, random.below(3) * 0.2, random);
    std::vector<Point> cells = cave.grid.points_where(is_cell);
    random.shuffle(cells);
    cave.start = cells[0];
    cave.exit = cells[1];
    cave.treasures.assign(cells.begin() + 2,
                          cells.begin() + 2 + random.below(std::min(7, width * height - 1)));
    const int battery = random.between(1, 2 * width * height);

    const auto haul = richest_route(cave, battery);
    if (!haul) return !slow_haul(cave, battery);
    unsigned collected = 0;
    Point at = cave.start;
    for (const Direction way : haul->route) collected |= treasure_bit(cave, at = step(at, way, 2));
    return slow_haul(cave, battery) == std::pair(haul->treasures, -static_cast<int>(haul->route.size())) &&
           std::popcount(collected) == haul->treasures &&
           end_of(cave.grid, cave.start, haul->route, 2) == cave.exit;
  });
}

TEST(Solvers, GiveThePublishedStepsForTheSampleCave) {
  const Layout cave = cave::parse(sample("cave.txt")).layout;
  int treasures = 0;
  for (const int steps : {50, 52, 72, 108, 130}) {
    const TreasureRoute haul = richest_route(cave, steps).value();
    EXPECT_EQ(haul.treasures, treasures++);
    EXPECT_EQ(haul.route.size(), steps);
  }
  EXPECT_FALSE(richest_route(cave, 49));
}

}  // namespace
}  // namespace maze::test
