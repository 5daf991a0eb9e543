#include "bot/rover/outlook.hpp"

#include <bit>
#include <cmath>

#include "mazes/random.hpp"

namespace maze::bot {
namespace {

constexpr std::uint64_t all_worlds = ~std::uint64_t{0};
constexpr int deepest_ring = 10;

float count(std::uint64_t worlds) { return static_cast<float>(std::popcount(worlds)); }

// The gold that may lie in some set of cells.
struct Stake {
  float share = 0;          // Of the ground in which hidden gold can lie.
  float none_in_sight = 1;  // The odds that no gold that is already in sight is there.

  float odds_of_gold(int hidden_golds) const {
    float none = none_in_sight;
    for (int gold = 0; gold < hidden_golds; ++gold) none *= 1 - share;
    return 1 - none;
  }
};

}  // namespace

// One half of the map. Ring 0 is what can be reached once the tour is over.
struct Surveyor::Side {
  float rings = 0;        // That must be opened, on average.
  float needs_ring = 0;   // The odds that any must.
  float needs_visit = 0;  // The odds that any gold is left there.
  float open_share = 0;   // Of the ground in ring 0.
  float rim = 0;          // Cells in ring 1.
  float rim_distance = 0;
  float rim_ahead = 0;
  float rim_spread = 0;
  float golds = 0;  // That could be taken now.
  float gold_distance = 0;
};

Surveyor::Surveyor(const Map& map, const Prospects& prospects)
    : map_(map),
      prospects_(prospects),
      open_({map.width() + 2, map.height() + 2}, 0),
      known_(open_),
      reached_now_(open_),
      distances_(map.size(), {}) {
  Random random(0);
  for (const Point cell :
       map.points_where([&](Point at) { return prospects.crossed[at] != Prospects::walled_off; })) {
    Worlds& open = open_[padded(cell)] = all_worlds;
    // Exactly three worlds in five, so that no cell is luckier than another.
    while (map[cell] == Terrain::unknown && std::popcount(open) > 39)
      open &= ~(Worlds{1} << random.below(64));
    if (map[cell] != Terrain::unknown) known_[padded(cell)] = all_worlds;
    if (prospects.crossed[cell] == 0) reached_now_[padded(cell)] = all_worlds;
    if (prospects.crossed[cell] != 0) unreached_.push_back(padded(cell));
  }
  spread(reachable_ = reached_now_, open_);
  for (const int cell : unreached_) ground_ += count(reachable_[cell] & ~known_[cell]);
}

void Surveyor::spread(Board<Worlds>& reached, const Board<Worlds>& seen) const {
  const int row = open_.width();
  for (Worlds changed = 1; changed != 0;) {
    changed = 0;
    const auto extend = [&](int cell) {
      const Worlds beside = reached[cell - 1] | reached[cell + 1] | reached[cell - row] | reached[cell + row];
      const Worlds fresh = beside & seen[cell] & open_[cell] & ~reached[cell];
      reached[cell] |= fresh;
      changed |= fresh;
    };
    std::for_each(unreached_.begin(), unreached_.end(), extend);
    changed = 0;
    std::for_each(unreached_.rbegin(), unreached_.rend(), extend);
  }
}

// As if all unknown ground were open.
const Board<float>& Surveyor::distances_from(Point root) {
  Board<float>& distances = distances_[root];
  if (distances.width() > 0) return distances;
  distances = Board<float>(open_.size(), -1);
  distances[padded(root)] = 0;
  std::vector queue{padded(root)};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int offset : open_.offsets()) {
      const int next = queue[i] + offset;
      if (open_[next] == 0 || distances[next] >= 0) continue;
      distances[next] = distances[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

Outlook Surveyor::after(const Tour& tour) {
  const Board<float>& distances = distances_from(tour.end.position);
  const Point end = open_.point(padded(tour.end.position));
  const Point forward = step({0, 0}, tour.end.heading);
  // Side 0 is the half in which the tour ends.
  const auto half_of = [&](Point at) {
    return map_.width() >= map_.height() ? 2 * at.x > map_.width() : 2 * at.y > map_.height();
  };
  const auto side_of = [&](Point at) { return half_of(at) == half_of(end) ? 0 : 1; };
  const auto aheadness = [&](Point at) {
    return static_cast<float>(forward.x * (at.x - end.x) + forward.y * (at.y - end.y)) / (1 + distances[at]);
  };

  std::array<Side, 2> sides;
  float golds_ahead = 0;
  for (const Point gold : map_.points_where(
           [&](Point at) { return map_[at] == Terrain::gold && prospects_.crossed[at] == 0; })) {
    if (std::ranges::count(tour.visited, gold) != 0) continue;
    const Point at = open_.point(padded(gold));
    sides[side_of(at)].golds += 1;
    sides[side_of(at)].gold_distance += distances[at];
    golds_ahead += aheadness(at);
  }

  Board<Worlds> seen = known_;
  for (const Point cell : tour.visited) seen[padded(cell)] = all_worlds;
  Board<Worlds> reached = reached_now_;
  struct Spot {
    int cell;
    Point at;
    int side;
    float weight;  // Of each world's bit.
    bool is_gold;
  };
  std::vector<Spot> spots;
  for (const int cell : unreached_) {
    const Point at = open_.point(cell);
    const bool is_gold = map_[{at.x - 1, at.y - 1}] == Terrain::gold;
    if (is_gold || known_[cell] == 0)
      spots.push_back(
          {cell, at, side_of(at), 1 / (is_gold ? 0.5F + count(reachable_[cell]) : ground_), is_gold});
  }

  float rings = 0;
  float needs_ring = 0;
  for (int ring = -1; ring < deepest_ring; ++ring) {
    const Board<Worlds> before = reached;
    if (ring >= 0) spread(reached, seen);
    std::array<Stake, 2> left;
    for (const Spot& spot : spots) {
      const float share = spot.weight * count(reachable_[spot.cell] & ~reached[spot.cell]);
      (spot.is_gold ? left[spot.side].none_in_sight *= 1 - share : left[spot.side].share += share);
      if (ring < 0 || ring > 1) continue;
      const float fresh = count(reached[spot.cell] & ~before[spot.cell]);
      Side& side = sides[spot.side];
      if (ring == 0)
        side.open_share +=
            spot.weight * fresh * (spot.is_gold ? 1 : static_cast<float>(prospects_.hidden_golds));
      const float weight = (ring == 1 ? fresh : 0) *
                           (spot.is_gold                  ? 4
                            : prospects_.hidden_golds > 0 ? 1
                                                          : 0.2F) /
                           64;
      side.rim += weight;
      side.rim_distance += weight * distances[spot.cell];
      side.rim_spread += weight * distances[spot.cell] * distances[spot.cell];
      side.rim_ahead += weight * aheadness(spot.at);
    }
    for (const int i : {0, 1}) {
      const float odds = left[i].odds_of_gold(prospects_.hidden_golds);
      (ring < 0 ? sides[i].needs_visit : sides[i].rings) += odds;
      if (ring == 0) sides[i].needs_ring = odds;
    }
    if (ring < 0) continue;
    const float odds =
        Stake{left[0].share + left[1].share, left[0].none_in_sight * left[1].none_in_sight}.odds_of_gold(
            prospects_.hidden_golds);
    rings += odds;
    if (ring == 0) needs_ring = odds;
    if (odds < 0.01F && ring > 0) break;
    const int row = open_.width();
    for (const int cell : unreached_) {
      for (const int middle : {cell - row, cell, cell + row})
        seen[cell] |= reached[middle - 1] | reached[middle] | reached[middle + 1];
    }
  }

  Outlook outlook{rings / 4,
                  needs_ring,
                  std::sqrt(static_cast<float>(prospects_.hidden_golds)) / 2,
                  prospects_.hidden_golds == 0 ? 1.0F : 0.0F,
                  static_cast<float>(prospects_.stranded_golds),
                  golds_ahead,
                  open_[padded(tour.end.ahead())] == 0 ? 1.0F : 0.0F,
                  sides[0].needs_visit * sides[1].needs_visit};
  auto* next = outlook.begin() + 8;
  for (const Side& side : sides) {
    const float rim = side.rim + 0.01F;
    const float distance = side.rim_distance / rim;
    const float scatter = std::sqrt(std::max(0.0F, side.rim_spread / rim - distance * distance));
    next = std::ranges::copy(
               std::array{side.rings / 4, side.needs_ring, side.needs_visit, side.open_share,
                          side.needs_ring * rim / 4, side.needs_ring * distance / 6,
                          side.needs_visit * distance / 6, side.needs_ring * side.rim_ahead / rim * 2,
                          side.needs_ring * scatter / 2, side.rings * rim / 16, side.rings * distance / 20,
                          side.golds, side.gold_distance / 6, side.gold_distance * (1 - side.needs_ring) / 6},
               next)
               .out;
  }
  return outlook;
}

}  // namespace maze::bot
