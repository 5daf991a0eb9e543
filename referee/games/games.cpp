#include "referee/games/games.hpp"

#include "referee/games/cave/cave.hpp"
#include "referee/games/levers/levers.hpp"
#include "referee/games/micromouse/micromouse.hpp"
#include "referee/games/rover/rover.hpp"
#include "referee/games/spaghetti/spaghetti.hpp"

namespace maze {

const GameTable& built_in_games() {
  static const GameTable games({
      spaghetti::game(),
      cave::shortest_route_game(),
      cave::treasure_game(),
      rover::game(),
      levers::game(),
      micromouse::game(),
  });
  return games;
}

}  // namespace maze
