// The maze algorithms behind carve(). Each joins all cells into one tree, without recursion.
#pragma once

#include "mazes/grid.hpp"
#include "mazes/random.hpp"

namespace maze {

// A byte a cell, inside a ring of cells that are taken from the start, so that no algorithm checks bounds.
class Cells {
 public:
  explicit Cells(Size size);

  Size size() const { return size_; }
  int index(Point cell) const { return flags_.index({cell.x + 1, cell.y + 1}); }
  int index_limit() const { return flags_.size().area(); }
  int beside(int cell, Direction direction) const { return cell + offsets_[ordinal(direction)]; }

  bool is_taken(int cell) const { return (flags_[cell] & taken) != 0; }
  void take(int cell) { flags_[cell] |= taken; }

  void join(int cell, Direction direction) {
    // A passage is stored once, in the cell above or left of it.
    constexpr std::array owned_by_neighbour{1, 0, 0, 1};
    const auto way = ordinal(direction);
    flags_[cell + owned_by_neighbour[way] * offsets_[way]] |= way % 2 == 0 ? open_down : open_right;
  }

  Grid to_grid() const;

 private:
  enum Flag : std::uint8_t { open_right = 1, open_down = 2, taken = 4 };

  Size size_;
  Board<std::uint8_t> flags_;
  std::array<int, 4> offsets_;
};

void carve_backtracker(Cells& cells, Random& random);
void carve_kruskal(Cells& cells, Random& random);
void carve_prim(Cells& cells, Random& random);
void carve_wilson(Cells& cells, Random& random);
void carve_division(Cells& cells, Random& random);
void carve_corridor(Cells& cells, Random& random);

}  // namespace maze
