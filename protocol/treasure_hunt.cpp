#include "protocol/treasure_hunt.hpp"

#include <algorithm>
#include <bit>

#include "mazes/search.hpp"

namespace maze {
namespace {

using TreasureSet = unsigned;

// The treasures worth considering, and the tile steps between all places that matter.
struct Legs {
  int direct = 0;
  std::vector<Point> treasures;
  std::vector<int> from_start;
  std::vector<int> to_exit;
  Board<int> between;
};

Legs measure_legs(const Layout& cave, int budget) {
  std::vector<Point> places = cave.treasures;
  places.push_back(cave.exit);
  const auto from_start = distances_to(cave.grid, cave.start, places, budget);
  const auto to_exit = distances_to(cave.grid, cave.exit, cave.treasures, budget);

  Legs legs;
  legs.direct = from_start.back();
  for (std::size_t i = 0; i < cave.treasures.size(); ++i) {
    if (from_start[i] + to_exit[i] > budget) continue;
    legs.treasures.push_back(cave.treasures[i]);
    legs.from_start.push_back(from_start[i]);
    legs.to_exit.push_back(to_exit[i]);
  }
  const auto count = static_cast<int>(legs.treasures.size());
  legs.between = Board<int>({count, count}, 0);
  for (int a = 1; a < count; ++a) {
    const auto steps = distances_to(cave.grid, legs.treasures[a], std::span(legs.treasures).first(a), budget);
    for (int b = 0; b < a; ++b) legs.between[{a, b}] = legs.between[{b, a}] = steps[b];
  }
  return legs;
}

// Held-Karp: row `set` holds, for each last treasure, the fewest steps that collect exactly that set and
// leave enough for the exit.
Board<int> fewest_steps(const Legs& legs, int budget) {
  const int count = legs.between.width();
  const TreasureSet all = (1U << count) - 1;
  Board<int> steps({count, 1 << count}, unreachable);
  for (int first = 0; first < count; ++first) steps[{first, 1 << first}] = legs.from_start[first];
  for (TreasureSet set = 1; set < all; ++set) {
    const auto so_far = steps.row(static_cast<int>(set));
    if (std::ranges::min(so_far) == unreachable) continue;
    for (TreasureSet left = all & ~set; left != 0; left &= left - 1) {
      const int next = std::countr_zero(left);
      const auto leg = legs.between.row(next);
      int least = unreachable;
      for (int last = 0; last < count; ++last) least = std::min(least, so_far[last] + leg[last]);
      if (least + legs.to_exit[next] <= budget) steps[{next, static_cast<int>(set | (1U << next))}] = least;
    }
  }
  return steps;
}

// The treasures of the best route, last first.
std::vector<Point> best_order(const Legs& legs, int budget) {
  const Board<int> steps = fewest_steps(legs, budget);
  Point best{0, 0};  // x is the last treasure and y the set.
  std::pair best_rank{0, -legs.direct};
  for (int set = 1; set < steps.height(); ++set) {
    const int collected = std::popcount(static_cast<TreasureSet>(set));
    for (int last = 0; collected >= best_rank.first && last < steps.width(); ++last) {
      const std::pair rank{collected, -steps[{last, set}] - legs.to_exit[last]};
      if (-rank.second <= budget && rank > best_rank) {
        best = {last, set};
        best_rank = rank;
      }
    }
  }
  std::vector<Point> order;
  while (best.y != 0) {
    order.push_back(legs.treasures[best.x]);
    Point before{0, best.y ^ (1 << best.x)};
    while (before.y != 0 && steps[before] + legs.between[{before.x, best.x}] != steps[best]) ++before.x;
    best = before;
  }
  return order;
}

}  // namespace

std::optional<TreasureRoute> richest_route(const Layout& cave, int battery) {
  const int budget = 2 * battery;
  const Legs legs = measure_legs(cave, budget);
  if (legs.direct > budget) return std::nullopt;

  std::vector<Point> stops = best_order(legs, budget);
  TreasureRoute haul{static_cast<int>(stops.size()), {}};
  std::ranges::reverse(stops);
  stops.push_back(cave.exit);
  Point at = cave.start;
  for (const Point stop : stops) {
    const Route leg = in_cell_steps(shortest_route(cave.grid, at, stop).value());
    haul.route.insert(haul.route.end(), leg.begin(), leg.end());
    at = stop;
  }
  return haul;
}

}  // namespace maze
