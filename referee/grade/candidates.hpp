// The programs in one submission, of which the best is graded.
#pragma once

#include "referee/grade/attempt.hpp"
#include "referee/grade/graded.hpp"
#include "referee/program/builder.hpp"

namespace maze {

// Builds each of them, the likeliest first. If there is none, it sets the submission's problem.
// Throws CannotJudge.
std::vector<Attempt> find_candidates(Worker& worker, Builder& builder, Graded& graded, std::size_t mazes);

// Tries them all on a few mazes, and the most promising on every one.
const Attempt& best_candidate(Worker& worker, std::vector<Attempt>& candidates,
                              std::span<const MazePtr> mazes, const Limits& limits, const Scheme& scheme,
                              TimeBudget& budget);

}  // namespace maze
