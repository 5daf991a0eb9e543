#pragma once

#include "bot/rover/tours.hpp"

namespace maze::bot {

// What will be left to do after a tour, as figures from which the remaining cost can be estimated.
inline constexpr std::size_t outlook_size = 36;
using Outlook = std::array<float, outlook_size>;

// A line opens only one more ring of cells, so the cost to come depends on how many rings deep the gold lies,
// on either side of the map. The surveyor measures that in 64 imagined worlds at once, a bit for each.
class Surveyor {
 public:
  Surveyor(const Map& map, const Prospects& prospects);

  Outlook after(const Tour& tour);

 private:
  using Worlds = std::uint64_t;
  struct Side;

  int padded(Point cell) const { return open_.index({cell.x + 1, cell.y + 1}); }
  void spread(Board<Worlds>& reached, const Board<Worlds>& seen) const;
  const Board<float>& distances_from(Point root);

  const Map& map_;
  const Prospects& prospects_;
  // These have a ring of closed cells around the map.
  Board<Worlds> open_;
  Board<Worlds> known_;
  Board<Worlds> reached_now_;
  Board<Worlds> reachable_;
  std::vector<int> unreached_;
  float ground_ = 1;  // Reachable unknown cells, summed over the worlds.
  Board<Board<float>> distances_;
};

}  // namespace maze::bot
