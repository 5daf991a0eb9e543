// The maze files of micromouse: the drawing, and the .num list.
#pragma once

#include <string>
#include <string_view>

#include "protocol/mouse_motion.hpp"

namespace maze::micromouse {

inline constexpr int min_side = 2;
inline constexpr int max_side = 256;

struct Course {
  Grid grid;
  std::vector<Point> goal;  // The tiles of its cells, row by row.

  friend bool operator==(const Course&, const Course&) = default;
};

// Throws FormatError.
Course parse(std::string_view text);
// As a drawing.
std::string format(const Course& course);

// A maze with posts and a border, and no other wall.
Grid empty_grid(Size cells);

}  // namespace maze::micromouse
