#include <fmt/format.h>

#include "referee/games/walk/walk.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

std::string compare_with_best(const Walk& walk) {
  const TreasureRoute& best = walk.best();
  const auto describe = [&](std::int64_t steps, int treasures) {
    return counted(steps, "step") +
           (walk.maze().rules().battery ? " with " + counted(treasures, "treasure") : "");
  };
  const std::string yours = describe(walk.steps(), walk.treasures());
  const std::string optimum = describe(std::ssize(best.route), best.treasures);
  if (!walk.is_on_exit()) {
    return fmt::format("{} after {}, short of the exit. The best route takes {}.\n",
                       walk.is_out_of_battery() ? "The battery ran out" : "You stopped", yours, optimum);
  }
  if (yours == optimum) return fmt::format("You reached the exit in {}. That is the best possible!\n", yours);
  return fmt::format("You reached the exit in {}. The best route takes {}.\n", yours, optimum);
}

}  // namespace

void walk_by_hand(Console& console, const Maze& maze) {
  Walk walk(dynamic_cast<const WalkMaze&>(maze));
  std::string note;
  const auto scene = [&] {
    Scene now = final_scene(walk.animation(1, std::nullopt));
    now.fault.reset();
    now.caption += note;
    return now;
  };
  const auto more_to_find = [&] { return walk.treasures() < walk.best().treasures; };

  while (!walk.is_out_of_battery() && (!walk.is_on_exit() || more_to_find())) {
    const auto steer = console.steer(walk.caption() + note, scene);
    if (!steer || (!steer->direction && walk.is_on_exit())) break;
    if (!steer->direction) continue;
    if (!walk.try_step(*steer->direction)) {
      note = "  A wall is in the way.";
    } else {
      note = walk.is_on_exit() && more_to_find() ? "  Enter leaves the cave, or walk on." : "";
    }
  }
  console.show(scene());
  console.say(compare_with_best(walk));
}

}  // namespace maze
