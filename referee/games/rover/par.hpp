// The yardstick for a rover's credit. It is plain on purpose, and must stay as it is when maze-bot improves.
#pragma once

#include "protocol/rover.hpp"

namespace maze::rover {

// The points that frontier search spends on this map. Each turn it drives to the nearest gold in sight, or
// else to the nearest look at a cell that it has not seen.
int par_cost(const Mars& mars);

// For collecting all the gold: three quarters at par, and more for a lower cost, up to 1.
double credit_for(const Counters& counters, int par);

}  // namespace maze::rover
