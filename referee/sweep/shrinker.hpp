#pragma once

#include "referee/match/play.hpp"

namespace maze {

struct Finding {
  Match match;  // On the simplest maze that gave the same verdict.
  bool repeats = true;
};

// Whether the bot solves some other maze of this one's size.
bool takes_its_size(Worker& worker, const Maze& maze, const Bot& bot, const Limits& limits);

// Takes a few seconds, and for a timeout one more whole match. `usual_time_s` is how long the bot's solved
// matches have taken at most.
Finding shrink(Worker& worker, Match failure, const Bot& bot, const Limits& limits, double usual_time_s);

}  // namespace maze
