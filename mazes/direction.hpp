#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace maze {

// Clockwise, so that turning is arithmetic.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array all_directions{Direction::up, Direction::right, Direction::down, Direction::left};

constexpr std::size_t ordinal(Direction direction) { return static_cast<std::size_t>(direction); }
constexpr Direction turned_right(Direction direction) { return Direction((ordinal(direction) + 1) % 4); }
constexpr Direction opposite(Direction direction) { return Direction(ordinal(direction) ^ 2U); }
constexpr Direction turned_left(Direction direction) { return Direction((ordinal(direction) + 3) % 4); }

using Route = std::vector<Direction>;

// In eighths of a turn, clockwise from up.
using Heading = std::uint8_t;

// Counted from zero at the top left.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point step(Point from, Direction direction, int distance = 1) {
  constexpr std::array<Point, 4> unit{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return {from.x + distance * unit[ordinal(direction)].x, from.y + distance * unit[ordinal(direction)].y};
}

struct Size {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  friend constexpr bool operator==(Size, Size) = default;
};

}  // namespace maze
