#pragma once

#include "bot/rover/forecast.hpp"

namespace maze::bot {

struct Choice {
  std::string line;
  Outlook outlook{};
  float cost_after = 0;  // As forecast.

  float line_cost() const { return static_cast<float>(rover::cost_per_line + line.size()); }
  float total_cost() const { return line_cost() + cost_after; }
};

// The promising lines, each with a forecast. In the endgame, and on a map larger or richer than those that
// the forecaster knows, there is only the most promising one.
std::vector<Choice> weigh_lines(const rover::Screen& screen, const Forecaster& forecaster);

// The next line of commands. It never risks a trap, and quits only if nothing more can be seen or taken.
std::string choose_line(const rover::Screen& screen);

}  // namespace maze::bot
