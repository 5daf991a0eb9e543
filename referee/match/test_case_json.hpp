// The `exercise` field of a replay, with which it opens without the exercise's folder.
#pragma once

#include "referee/io/json.hpp"
#include "referee/match/test_case.hpp"

namespace maze {

Json case_json(const CaseState& state);

MazePtr read_case(const Json& json, std::string input);
// Gives the state what its validator said and decided. A replay never runs a program.
void read_validation(const Json& json, CaseState& state);

}  // namespace maze
