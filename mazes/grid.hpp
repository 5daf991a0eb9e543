#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "mazes/direction.hpp"
#include "mazes/huge_pages.hpp"

namespace maze {

// A rectangle of values, stored row by row.
template <typename Value>
class Board {
 public:
  Board() = default;
  Board(Size size, Value fill) : size_(size) {
    reserve_in_huge_pages(values_, size.area());
    values_.assign(size.area(), fill);
  }

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  bool contains(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < width() && at.y < height(); }

  int index(Point at) const { return at.y * width() + at.x; }
  Point point(int index) const { return {index % width(), index / width()}; }
  // What a step in each direction adds to an index.
  std::array<int, 4> offsets() const { return {-width(), 1, width(), -1}; }

  Value& operator[](int index) { return values_[index]; }
  const Value& operator[](int index) const { return values_[index]; }
  Value& operator[](Point at) { return values_[index(at)]; }
  const Value& operator[](Point at) const { return values_[index(at)]; }

  std::span<Value> values() { return values_; }
  std::span<const Value> values() const { return values_; }
  std::span<Value> row(int y) { return values().subspan(index({0, y}), width()); }
  std::span<const Value> row(int y) const { return values().subspan(index({0, y}), width()); }

  template <typename Predicate>
  std::vector<Point> points_where(Predicate wanted) const {
    std::vector<Point> found;
    for (int y = 0; y < height(); ++y) {
      for (int x = 0; x < width(); ++x) {
        if (wanted(Point{x, y})) found.push_back({x, y});
      }
    }
    return found;
  }

  template <typename Function>
  auto transformed(Function convert) const {
    Board<decltype(convert(Value{}))> result(size_, {});
    std::ranges::transform(values_, result.values().begin(), convert);
    return result;
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  Size size_;
  std::vector<Value> values_;
};

enum class Ground : std::uint8_t { wall, floor };

// The tiles of a maze. Its border is always wall, so a step from floor never leaves the grid.
using Grid = Board<Ground>;

// Cells sit on the tiles whose x and y are both odd; the tile between two cells is their wall or passage.
constexpr Size tiles_for(Size cells) { return {2 * cells.width + 1, 2 * cells.height + 1}; }
constexpr Size cells_in(Size tiles) { return {tiles.width / 2, tiles.height / 2}; }
constexpr bool is_cell(Point tile) { return tile.x % 2 == 1 && tile.y % 2 == 1; }
constexpr Point last_cell(Size tiles) { return {tiles.width - 2, tiles.height - 2}; }
inline constexpr Point first_cell{1, 1};

// A maze with what is in it. All points are tiles.
struct Layout {
  Grid grid;
  Point start;
  Point exit;
  std::vector<Point> treasures;

  friend bool operator==(const Layout&, const Layout&) = default;
};

}  // namespace maze
