#pragma once

#include "referee/grade/download/submission.hpp"

namespace maze {

// Canvas turns a second helper.py into helper-1.py, which breaks whatever imports it. This gives such files
// their names back, but leaves a student's own lab-3.h, or part-1.py beside part-2.py, and what
// `main_pattern` names.
void drop_canvas_suffixes(Submission& submission, const std::string& main_pattern);

}  // namespace maze
