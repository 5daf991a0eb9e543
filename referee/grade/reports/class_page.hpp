#pragma once

#include <span>

#include "referee/grade/graded.hpp"

namespace maze {

std::string class_page(std::span<const Graded> all, const Plan& plan, const Scheme& scheme);

// The groups of submissions that have the same code.
std::vector<std::vector<const Graded*>> identical_groups(std::span<const Graded> all);

}  // namespace maze
