#pragma once

#include "referee/core/game_state.hpp"
#include "referee/core/stderr_log.hpp"

namespace maze {

inline constexpr std::string_view mark_command = "@mark ";

// The game's animation, with what the bot drew by lines of "@mark ROW COLUMN COLOUR TEXT".
std::optional<Animation> marked_animation(const GameState& state, const StderrLog& log,
                                          std::size_t most_frames);

}  // namespace maze
