#pragma once

#include "protocol/rover.hpp"

namespace maze::bot {

// What the rover stands to gain, cell by cell.
struct Prospects {
  // For an unknown cell, the worth of seeing it. For a gold that can be reached, the worth of taking it.
  Board<float> worth;
  // The fewest unknown cells on a way from the rover to each cell, counting itself, or `walled_off`.
  Board<int> crossed;
  int hidden_golds = 0;
  int stranded_golds = 0;  // In sight, but with no known way there.

  static constexpr int walled_off = 1 << 20;

  // Whether all gold that is left can be reached over known ground, so that nothing needs to be seen.
  bool is_endgame() const { return hidden_golds + stranded_golds == 0; }
};

Prospects assess(const rover::Screen& screen);

}  // namespace maze::bot
