// What was said in a match that is over. Its moves nearly always decide that, so it is worked out and not
// stored.
#pragma once

#include "referee/core/game.hpp"
#include "referee/core/stderr_log.hpp"

namespace maze {

// Plays the moves of `played` again, unless it recalls the conversation.
void repeat_conversation(const Maze& maze, const GameState& played, const TextSink& sent,
                         const TextSink& answered);

struct Turn {
  std::string sent;
  std::string answer;
  std::string stderr_text;
};

// At least the first and last few hundred, by the moves made before each. Their texts are abridged, and safe
// to print.
std::map<std::int64_t, Turn> turns_of(const Maze& maze, const GameState& played, const StderrLog& log);

// The start and the end of a long text.
std::string abridged(std::string_view text);

}  // namespace maze
