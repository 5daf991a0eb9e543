#include "bot/micromouse/depth_first.hpp"

#include <cmath>

namespace maze::micromouse {
namespace {

void drive_one_cell(Robot& robot, Direction way) {
  const auto heading = static_cast<Heading>(2 * ordinal(way));
  robot.face(heading);
  robot.go_to({step(robot.pose().at, way, 2), heading});
}

// Of the open ways to a new cell, the one that ends nearest to the centre.
std::optional<Direction> choose_way(const Robot& robot, const Board<std::uint8_t>& is_visited) {
  const Point here = robot.pose().at;
  std::vector<Direction> ways;
  for (const Direction way : all_directions) {
    if (robot.map()[step(here, way)] == Robot::Knowledge::open && is_visited[step(here, way, 2)] == 0)
      ways.push_back(way);
  }
  if (ways.empty()) return std::nullopt;
  return std::ranges::min(ways, {}, [&](Direction way) {
    const Point next = step(here, way, 2);
    return std::hypot(next.x - robot.map().width() / 2, next.y - robot.map().height() / 2);
  });
}

}  // namespace

Point search_depth_first(Robot& robot) {
  Board<std::uint8_t> is_visited(robot.map().size(), 0);
  Route trail;  // From the start to here.
  while (true) {
    is_visited[robot.pose().at] = 1;
    if (const std::optional<Direction> way = choose_way(robot, is_visited)) {
      drive_one_cell(robot, trail.emplace_back(*way));
      if (robot.best_run()) return robot.pose().at;
    } else {
      drive_one_cell(robot, opposite(trail.at(trail.size() - 1)));
      trail.pop_back();
    }
  }
}

}  // namespace maze::micromouse
