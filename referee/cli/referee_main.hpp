#pragma once

#include <string>
#include <vector>

#include "referee/core/game.hpp"

namespace maze {

// The whole program, for these games. Returns its exit status.
int referee_main(std::vector<std::string> command_line, const GameTable& games);

}  // namespace maze
