#include "bot/rover/prospects.hpp"

#include <cmath>
#include <deque>
#include <utility>

namespace maze::bot {
namespace {

constexpr int walled_off = Prospects::walled_off;

// Found by a random search for the best mean score on generated maps. An ordinary unknown cell is worth 1.
constexpr float gold_worth = 4.5F;
constexpr float way_to_gold_worth = 3.9F;
constexpr float per_detour = 0.25F;
constexpr float beyond_the_frontier = 0.7F;
constexpr float per_unknown_beside = 0.12F;
constexpr float per_cut_off_beside = 0.23F;

// For each cell, the fewest unknown cells on a way to it from `sources`, counting itself.
Board<int> unknowns_crossed(const Map& map, const std::vector<Point>& sources) {
  Board<int> crossed(map.size(), walled_off);
  std::deque<Point> queue(sources.begin(), sources.end());
  for (const Point source : sources) crossed[source] = 0;
  while (!queue.empty()) {
    const Point at = queue.front();
    queue.pop_front();
    for (const Direction way : all_directions) {
      const Point next = step(at, way);
      if (!map.contains(next) || crossed[next] != walled_off) continue;
      if (map[next] == Terrain::unknown) {
        crossed[next] = crossed[at] + 1;
        queue.push_back(next);
      } else if (is_safe(map[next])) {
        crossed[next] = crossed[at];
        queue.push_front(next);
      }
    }
  }
  return crossed;
}

// All gold can be reached safely, so an unknown cell without which some could not be is no trap and no hill.
Map with_deductions(const rover::Screen& screen) {
  constexpr int largest_examined_area = 400;
  Map map = screen.seen.map;
  const auto golds_left = screen.counters.total_golds - screen.counters.golds;
  const auto golds_seen = std::ranges::count(map.values(), Terrain::gold);
  const auto is_indispensable = [&](Point cell) {
    Map without = map;
    without[cell] = Terrain::hill;
    std::array<int, 5> counts{};
    const auto may_be_safe = [](Terrain terrain) { return terrain == Terrain::unknown || is_safe(terrain); };
    for (const Point at : region_around(without, screen.seen.rover.position, may_be_safe))
      ++counts[static_cast<std::size_t>(screen.seen.map[at])];
    return counts[static_cast<std::size_t>(Terrain::gold)] < golds_seen ||
           counts[static_cast<std::size_t>(Terrain::unknown)] < golds_left - golds_seen;
  };
  for (bool has_learnt = map.size().area() <= largest_examined_area; std::exchange(has_learnt, false);) {
    const Board<int> crossed = unknowns_crossed(map, {screen.seen.rover.position});
    for (const Point cell :
         map.points_where([&](Point at) { return map[at] == Terrain::unknown && crossed[at] == 1; })) {
      if (!is_indispensable(cell)) continue;
      map[cell] = Terrain::empty;
      has_learnt = true;
    }
  }
  return map;
}

// A cell with unknown or cut-off ground beside it may be the door to more.
float worth_of_seeing(const Map& map, const Board<int>& crossed, Point cell) {
  float worth = crossed[cell] <= 1 ? 1 : beyond_the_frontier;
  for (const Direction way : all_directions) {
    const Point next = step(cell, way);
    if (!map.contains(next) || crossed[next] == 0 || crossed[next] == walled_off) continue;
    worth *= 1 + (map[next] == Terrain::unknown ? per_unknown_beside : per_cut_off_beside);
  }
  return worth;
}

}  // namespace

Prospects assess(const rover::Screen& screen) {
  const Map& map = screen.seen.map;
  const Map deduced = with_deductions(screen);
  const Board<int> crossed = unknowns_crossed(deduced, {screen.seen.rover.position});
  std::vector<Point> stranded = map.points_where([&](Point at) { return map[at] == Terrain::gold; });
  const auto hidden = screen.counters.total_golds - screen.counters.golds - std::ssize(stranded);
  std::erase_if(stranded, [&](Point at) { return crossed[at] == 0; });

  const Board<int> from_stranded = unknowns_crossed(deduced, stranded);
  const int least_crossing = from_stranded[screen.seen.rover.position];
  const float curiosity = std::sqrt(static_cast<float>(hidden));

  Prospects prospects{Board<float>(map.size(), 0), crossed, static_cast<int>(hidden),
                      static_cast<int>(stranded.size())};
  for (int cell = 0; cell < map.size().area(); ++cell) {
    float& worth = prospects.worth[cell];
    if (map[cell] == Terrain::gold && crossed[cell] == 0) worth = gold_worth;
    if (map[cell] != Terrain::unknown || crossed[cell] > 3) continue;
    if (hidden > 0) worth = curiosity * worth_of_seeing(map, crossed, map.point(cell));
    // Gold that is in sight but cut off makes the cells on the likeliest ways to it worth more.
    const int detour = crossed[cell] + from_stranded[cell] - 1 - least_crossing;
    if (!stranded.empty() && crossed[cell] > 0 && detour <= 3) {
      worth += way_to_gold_worth * std::pow(per_detour, static_cast<float>(detour));
    }
  }
  return prospects;
}

}  // namespace maze::bot
