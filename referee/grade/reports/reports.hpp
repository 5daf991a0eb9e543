#pragma once

#include "referee/grade/graded.hpp"
#include "referee/grade/output_files.hpp"

namespace maze {

// Writes the table and the pages. Returns a line for each, with its path under `out`.
std::string write_reports(std::vector<Graded> all, const Plan& plan, const Scheme& scheme,
                          OutputFiles& outputs, const fs::path& out);

}  // namespace maze
