#pragma once

#include "referee/match/play.hpp"

namespace maze {

// Runs the bot once on the match's maze, and fills in the rest.
void run_bot(Worker& worker, const Bot& bot, const Limits& limits, const Workbench& workbench, Match& match);

// The same from a warm start, but a failure is not explained. May throw WarmStartFailed.
void run_bot_warm(Worker& worker, const Bot& bot, const Limits& limits, ForkServer& server, Match& match);

}  // namespace maze
