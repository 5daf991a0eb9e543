#pragma once

#include "referee/match/play.hpp"

namespace maze {

// Runs the bot once on the match's maze, and fills in the rest. With a server, it is started warm, and a
// failure is not explained.
void run_bot(Worker& worker, const Bot& bot, const Limits& limits, const Workbench& workbench, Match& match,
             ForkServer* server = nullptr);

}  // namespace maze
