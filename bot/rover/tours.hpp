#pragma once

#include <string>

#include "bot/rover/prospects.hpp"

namespace maze::bot {

// A line of commands over ground that is known to be safe. It takes a gold or sees something new.
struct Tour {
  std::string line;
  Rover end;
  std::vector<Point> visited;  // The golds that it takes and the unknown cells that it sees.
  float gain = 0;
  float merit = 0;  // Gain for each point spent, beside that of the most promising tour.
};

// The `count` most promising tours, best first. In the endgame the first takes the most gold.
std::vector<Tour> promising_tours(const Mars& seen, const Prospects& prospects, std::size_t count);

}  // namespace maze::bot
