#pragma once

#include "referee/core/bot_marks.hpp"

namespace maze {

// The match as a looping GIF of about 15 seconds at most. Its last frame is held, and names the verdict.
// Empty for a game that has no board.
std::string render_gif(const GameState& state, const Result& result, const StderrLog& log = {});

}  // namespace maze
