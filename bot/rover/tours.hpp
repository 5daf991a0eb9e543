#pragma once

#include <string>

#include "protocol/rover.hpp"

namespace maze::bot {

// The next line of commands: the tour over safe ground that sees and collects most for the points that it
// costs. It never risks a trap, and is Q only if nothing more can be seen or taken.
std::string choose_line(const rover::Screen& screen);

}  // namespace maze::bot
