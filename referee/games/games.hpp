#pragma once

#include "referee/core/game.hpp"

namespace maze {

// The first is the one that `serve` hosts.
const GameTable& built_in_games();

}  // namespace maze
