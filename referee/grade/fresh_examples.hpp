#pragma once

#include <set>

#include "referee/grade/attempt.hpp"
#include "referee/grade/reports/examples.hpp"

namespace maze {

// Plays an exercise's samples, and mazes from a seed that nobody is graded on, until each of the `wanted`
// verdicts has come up. Those matches become examples.
void add_fresh_examples(Worker& worker, const Bot& bot, const MatchSettings& settings,
                        std::set<Verdict> wanted, const ExampleWriter& writer, TimeBudget budget,
                        Graded& graded);

}  // namespace maze
