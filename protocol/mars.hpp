#pragma once

#include <array>

#include "mazes/grid.hpp"

namespace maze {

enum class Terrain : std::uint8_t { unknown, empty, hill, trap, gold };

constexpr bool is_safe(Terrain terrain) { return terrain == Terrain::empty || terrain == Terrain::gold; }

// Mars itself, or what a rover has seen of it.
using Map = Board<Terrain>;

struct Rover {
  Point position;
  Direction heading = Direction::up;

  constexpr Point ahead() const { return step(position, heading); }
  // The cell ahead and the two beside that one. They may lie off the map.
  constexpr std::array<Point, 3> sight() const {
    return {step(ahead(), turned_left(heading)), ahead(), step(ahead(), turned_right(heading))};
  }

  friend constexpr bool operator==(Rover, Rover) = default;
};

struct Mars {
  Map map;
  Rover rover;

  friend bool operator==(const Mars&, const Mars&) = default;
};

// Cell ((X+1)/2, (Y+1)/2), counted from one at the bottom left.
constexpr Point landing_site(Size size) {
  return {(size.width - 1) / 2, size.height - (size.height + 1) / 2};
}

// The cells joined to `from` by terrain that `passable` accepts, nearest first, beginning with `from`.
template <typename Predicate>
std::vector<Point> region_around(const Map& map, Point from, Predicate passable) {
  Board<std::uint8_t> found(map.size(), 0);
  std::vector<Point> region{from};
  found[from] = 1;
  for (std::size_t i = 0; i < region.size(); ++i) {
    for (const Direction way : all_directions) {
      const Point next = step(region[i], way);
      if (!map.contains(next) || found[next] != 0 || !passable(map[next])) continue;
      found[next] = 1;
      region.push_back(next);
    }
  }
  return region;
}

}  // namespace maze
