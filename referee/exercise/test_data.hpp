#pragma once

#include "referee/exercise/package.hpp"

namespace maze {

// Reads data/ into the package's `cases` and `for_other_inputs`. `rules` are those of problem.yaml.
void read_test_data(const CaseRules& rules, Package& package);

}  // namespace maze
