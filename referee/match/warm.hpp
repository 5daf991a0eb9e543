#pragma once

#include "referee/match/play.hpp"

namespace maze {

// Like run_bot(), for a bot that can be started warm. It is, once it has won a match both ways. Only a quick
// and clean win is taken from a warm start, with the saved time added. Anything else is played again from a
// fresh start, and that result counts.
void run_warm_or_afresh(Worker& worker, const Bot& bot, const Limits& limits, Match& match);

}  // namespace maze
