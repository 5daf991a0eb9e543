#include "bot/rover/worlds.hpp"

#include <bit>

#include "mazes/random.hpp"

namespace maze::bot {

float Worlds::count(Set worlds) { return static_cast<float>(std::popcount(worlds)); }

Worlds::Worlds(const Map& map, const Prospects& prospects)
    : open_({map.width() + 2, map.height() + 2}, 0), known_(open_), reached_now_(open_) {
  constexpr Set all = ~Set{0};
  constexpr int three_in_five = 39;
  Random random(0);
  for (const Point cell :
       map.points_where([&](Point at) { return prospects.crossed[at] != Prospects::walled_off; })) {
    const int index = index_of(cell);
    open_[index] = all;
    if (map[cell] != Terrain::unknown) known_[index] = all;
    if (prospects.crossed[cell] == 0) {
      reached_now_[index] = all;
      continue;
    }
    // The same number for every cell, so that none is luckier than another.
    while (known_[index] == 0 && std::popcount(open_[index]) > three_in_five)
      open_[index] &= ~(Set{1} << random.below(64));
    unreached_.push_back(index);
    if (map[cell] != Terrain::empty) spots_.push_back({cell, map[cell] == Terrain::gold, index, 0});
  }
  spread(reachable_ = reached_now_, open_);

  float ground = 1;
  for (const Spot& spot : spots_) ground += spot.is_gold ? 0 : count(reachable_[spot.index]);
  for (Spot& spot : spots_) spot.weight = 1 / (spot.is_gold ? 0.5F + count(reachable_[spot.index]) : ground);
}

void Worlds::spread(Board<Set>& reached, const Board<Set>& seen) const {
  const int row = open_.width();
  Set changed = 1;
  const auto extend = [&](int cell) {
    const Set beside = reached[cell - 1] | reached[cell + 1] | reached[cell - row] | reached[cell + row];
    const Set fresh = beside & seen[cell] & open_[cell] & ~reached[cell];
    reached[cell] |= fresh;
    changed |= fresh;
  };
  while (changed != 0) {
    std::for_each(unreached_.begin(), unreached_.end(), extend);
    changed = 0;
    std::for_each(unreached_.rbegin(), unreached_.rend(), extend);
  }
}

Worlds::Progress Worlds::after(const Tour& tour) const {
  Progress progress(*this);
  for (const Point cell : tour.visited) progress.seen_[index_of(cell)] = ~Set{0};
  return progress;
}

void Worlds::Progress::open_ring() {
  before_ = reached_;
  worlds_.spread(reached_, seen_);
  const int row = seen_.width();
  for (const int cell : worlds_.unreached_) {
    for (const int middle : {cell - row, cell, cell + row})
      seen_[cell] |= reached_[middle - 1] | reached_[middle] | reached_[middle + 1];
  }
}

}  // namespace maze::bot
