// Where this program and its reference solutions are.
#pragma once

#include <vector>

#include "referee/io/files.hpp"

namespace maze {

fs::path reference_bot();

// Everything that would let a submission borrow a solution: the programs and examples of this installation
// and of any other on the PATH, and the project's files in the tree that this one was built from.
// The paths are canonical, and exist.
std::vector<fs::path> solution_paths();

}  // namespace maze
