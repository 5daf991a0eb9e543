#pragma once

#include <array>
#include <string>
#include <string_view>

#include "mazes/grid.hpp"

namespace maze::spaghetti {

// The frame that a bot is sent, kept up to date move by move.
//
// Sauce takes a byte more than floor, so a step can lengthen the text. The text therefore has a gap just
// after the player to grow into, and a move costs one row of work whatever the size of the maze.
class Frame {
 public:
  explicit Frame(const Layout& layout);

  // The move must lead onto floor or sauce.
  void move(Direction direction);

  // The frame is the first piece followed by the second, and ends with its newline.
  std::array<std::string_view, 2> pieces() const {
    const std::string_view text = text_;
    if (gap_begin_ == gap_end_) return {text, {}};
    return {text.substr(0, gap_begin_), text.substr(gap_end_)};
  }

 private:
  // The bytes of the tiles in [first, last), counting the tab after a row.
  std::size_t bytes_between(int first, int last) const;
  void move_gap_to(std::size_t offset);
  void widen_gap();

  Board<std::uint8_t> tile_bytes_;
  int player_;
  std::string text_;
  std::size_t gap_begin_ = 0;
  std::size_t gap_end_ = 0;
};

}  // namespace maze::spaghetti
