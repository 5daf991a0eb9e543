// Puts what happened to a process into words that teach.
#pragma once

#include "referee/match/bot.hpp"
#include "referee/process/run.hpp"

namespace maze {

// Nothing if the program exited cleanly or was dismissed within its limits.
std::optional<RunFailure> find_failure(const Run& run, const Bot& bot, const Limits& limits,
                                       bool is_mid_line);

}  // namespace maze
