// Gradescope shows its results.json to the student, who may then submit again. So that file holds nothing
// that a program printed on a graded maze.
#pragma once

#include "referee/grade/candidates.hpp"
#include "referee/grade/reports/examples.hpp"

namespace maze {

// Says why there is no grade.
Json gradescope_failure(std::string_view why);

// Fills in the mark, within Gradescope's default ten minutes at half a CPU. Throws CannotJudge.
Json grade_for_gradescope(Worker& worker, Builder& builder, const Plan& plan, const Scheme& scheme,
                          const ExampleWriter& examples, Graded& graded);

}  // namespace maze
