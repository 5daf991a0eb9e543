#pragma once

#include "referee/grade/graded.hpp"

namespace maze {

// Within the marks folder.
fs::path feedback_file(const Submission& submission);

// Says nothing of other students or of the seed, so it can be sent on.
std::string feedback_page(const Graded& graded, const Game& game, const Scheme& scheme);

}  // namespace maze
