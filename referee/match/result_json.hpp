#pragma once

#include "referee/core/game.hpp"
#include "referee/io/json.hpp"

namespace maze {

// Found by Json through argument-dependent lookup. Text that is read is made safe to print again.
void to_json(Json& json, const Verdict& verdict);
void from_json(const Json& json, Verdict& verdict);
void to_json(Json& json, const Result& result);
// Of the game's own figures, only its score is read.
Result read_result(const Json& json, const std::optional<ScoreRule>& score);

}  // namespace maze
