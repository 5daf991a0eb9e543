#pragma once

#include <fmt/core.h>

#include <stdexcept>

#include "mazes/direction.hpp"

namespace maze {

inline void require_sides(Size size, int least, int most, std::string_view unit) {
  if (std::min(size.width, size.height) >= least && std::max(size.width, size.height) <= most) return;
  throw std::invalid_argument(fmt::format("--size {}x{} is out of range: this game takes {} to {} {} a side",
                                          size.width, size.height, least, most, unit));
}

}  // namespace maze
