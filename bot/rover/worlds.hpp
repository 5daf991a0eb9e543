#pragma once

#include "bot/rover/tours.hpp"

namespace maze::bot {

// The unknown ground, imagined in 64 ways at once: a bit a world. A line of commands opens only one more ring
// of cells, so what a game still costs depends on how many rings deep its gold lies.
class Worlds {
 public:
  using Set = std::uint64_t;

  // An unknown cell, or a gold with no known way to it.
  struct Spot {
    Point at;
    bool is_gold;
    int index;     // In the boards of this class.
    float weight;  // A gold's odds of being there, or a hidden gold's, for each world that can reach it.
  };

  // Exploring ring by ring, in every world.
  class Progress {
   public:
    // Reaches all that has been seen, and then sees all that is beside it.
    void open_ring();
    float worlds_just_reaching(const Spot& spot) const {
      return count(reached_[spot.index] & ~before_[spot.index]);
    }
    float worlds_yet_to_reach(const Spot& spot) const {
      return count(worlds_.reachable_[spot.index] & ~reached_[spot.index]);
    }

   private:
    friend Worlds;
    explicit Progress(const Worlds& worlds)
        : worlds_(worlds), seen_(worlds.known_), reached_(worlds.reached_now_) {}

    const Worlds& worlds_;
    Board<Set> seen_;
    Board<Set> reached_;
    Board<Set> before_;
  };

  Worlds(const Map& map, const Prospects& prospects);

  std::span<const Spot> spots() const { return spots_; }
  // The first ring opens on what the tour sees.
  Progress after(const Tour& tour) const;

 private:
  static float count(Set worlds);
  int index_of(Point cell) const { return open_.index({cell.x + 1, cell.y + 1}); }
  void spread(Board<Set>& reached, const Board<Set>& seen) const;

  // These have a ring of closed cells around the map.
  Board<Set> open_;
  Board<Set> known_;
  Board<Set> reached_now_;
  Board<Set> reachable_;
  std::vector<int> unreached_;
  std::vector<Spot> spots_;
};

}  // namespace maze::bot
