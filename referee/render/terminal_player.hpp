#pragma once

#include "referee/core/bot_marks.hpp"

namespace maze {

// Plays a match in place on the terminal until it ends or the viewer quits. Off a terminal it does nothing.
void play_in_terminal(const GameState& state, const StderrLog& log = {});

}  // namespace maze
