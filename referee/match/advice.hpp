// Paragraphs that name the likely cause of a failure. Each is empty where it does not apply.
#pragma once

#include "referee/core/game_state.hpp"
#include "referee/match/bot.hpp"

namespace maze {

std::string advice_on_circles(const Result& result, const GameState& state);
std::string advice_on_printing(const Result& result, const Bot& bot);

// Cuts out of `stderr_text` the stack that Python prints when it is aborted, and says where the program was.
std::string take_python_stack(std::string& stderr_text);

}  // namespace maze
