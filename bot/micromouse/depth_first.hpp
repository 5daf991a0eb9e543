#pragma once

#include "bot/micromouse/robot.hpp"

namespace maze::micromouse {

// Drives from cell to cell until it is in the goal, and returns that cell.
Point search_depth_first(Robot& robot);

}  // namespace maze::micromouse
