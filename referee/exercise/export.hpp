#pragma once

#include "referee/match/play.hpp"
#include "referee/sweep/plan.hpp"

namespace maze {

// Writes a built-in game as a problem package, with the plan's count of secret cases. `player` makes the
// answers, and `solution` is the accepted submission, in Python. Nothing is written unless all cases are
// solved.
void export_package(Worker& worker, const Plan& plan, const Bot& player, std::string_view solution,
                    const fs::path& folder);

}  // namespace maze
