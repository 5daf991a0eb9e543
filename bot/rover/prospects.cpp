#include "bot/rover/prospects.hpp"

#include <cmath>
#include <deque>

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

// A cell with unknown or cut-off ground beside it may be the door to more.
float worth_of_seeing(const Map& map, const Board<int>& crossed, Point cell) {
  float worth = crossed[cell] == 1 ? 1 : beyond_the_frontier;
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
  const Board<int> crossed = unknowns_crossed(map, {screen.seen.rover.position});
  std::vector<Point> stranded = map.points_where([&](Point at) { return map[at] == Terrain::gold; });
  const auto hidden = screen.counters.total_golds - screen.counters.golds - std::ssize(stranded);
  std::erase_if(stranded, [&](Point at) { return crossed[at] == 0; });

  const Board<int> from_stranded = unknowns_crossed(map, stranded);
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
    if (!stranded.empty() && detour <= 3) {
      worth += way_to_gold_worth * std::pow(per_detour, static_cast<float>(detour));
    }
  }
  return prospects;
}

}  // namespace maze::bot
