#pragma once

#include "referee/grade/mark.hpp"
#include "referee/match/play.hpp"
#include "referee/sweep/plan.hpp"

namespace maze {

inline constexpr std::string_view example_maze_file = "maze.txt";

// Says nothing of other students or of the seed, so it can be sent on.
std::string feedback_page(const Graded& graded, std::string_view game, const std::optional<Match>& example,
                          std::string_view repeat_command);

std::string class_page(std::span<const Graded> all, const Plan& plan);

// The groups of submissions that have the same code.
std::vector<std::vector<const Graded*>> identical_groups(std::span<const Graded> all);

}  // namespace maze
