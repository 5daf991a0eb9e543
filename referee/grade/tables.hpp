// Grades for spreadsheets and other graders.
#pragma once

#include <span>

#include "referee/grade/mark.hpp"
#include "referee/io/table.hpp"

namespace maze {

Table grades_table(std::span<const Graded> all);
// Who handed in what, and how it would be built.
Table roster_table(std::span<const Graded> all);
// Gradescope's results.json, out of 100.
Json gradescope_results(const Graded& graded);

}  // namespace maze
