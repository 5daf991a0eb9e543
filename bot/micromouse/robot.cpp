#include "bot/micromouse/robot.hpp"

#include <utility>

#include "protocol/micromouse.hpp"
#include "protocol/text.hpp"

namespace maze::micromouse {

Robot::Robot() {
  const auto width = static_cast<int>(ask_number("mazeWidth"));
  const auto height = static_cast<int>(ask_number("mazeHeight"));
  // The posts and the border are always there, and the middle of a cell is always free.
  map_ = empty_grid({width, height}).transformed([](Ground ground) {
    return ground == Ground::wall ? Knowledge::wall : Knowledge::unknown;
  });
  for (const Point cell : map_.points_where(is_cell)) map_[cell] = Knowledge::open;
  pose_.at = start_of(map_.size());
  look_around();
}

std::string_view Robot::ask(const std::string& command) {
  const bool was_heard = bot::say(std::exchange(drawing_, "") + command + '\n');
  const std::string_view reply = was_heard ? trimmed(input_.take_through_line()) : "";
  if (reply.empty()) throw MatchOver();
  return reply;
}

double Robot::ask_number(const std::string& command) { return parse_number<double>(ask(command)).value(); }

void Robot::go_to(Pose pose) {
  const Pose from = std::exchange(pose_, pose);
  if (pose.at == from.at) {
    const int eighths = turned(pose.heading, -from.heading);
    ask(std::string(eighths < 4 ? "turnRight" : "turnLeft") + (eighths % 2 == 1 ? "45" : "90"));
    return;
  }
  const int steps = std::max(std::abs(pose.at.x - from.at.x), std::abs(pose.at.y - from.at.y));
  ask("moveForwardHalf " + std::to_string(steps));
  look_around();
}

void Robot::face(Heading heading) {
  while (pose_.heading != heading) {
    const int clockwise = turned(heading, -pose_.heading);
    const int eighths = clockwise <= heading_count / 2 ? clockwise : clockwise - heading_count;
    go_to({pose_.at, turned(pose_.heading, std::clamp(eighths, -2, 2))});
  }
}

std::optional<Cost> Robot::best_run() {
  const double turns = ask_number("getStat best-run-turns");
  if (turns < 0) return std::nullopt;
  return static_cast<Cost>(2 * (turns + ask_number("getStat best-run-effective-distance")));
}

// Questions cost nothing, so it asks about all that lies in a straight line, in each direction.
void Robot::look_around() {
  for (int eighths = 0; eighths < heading_count; ++eighths) look(eighths);
}

void Robot::look(int eighths) {
  constexpr std::array<std::string_view, heading_count> sensors{
      "wallFront ", "wallFrontRight ", "wallRight ", "wallBackRight ",
      "wallBack ",  "wallBackLeft ",   "wallLeft ",  "wallFrontLeft "};
  for (int steps = 1;; ++steps) {
    const Point tile = ahead(pose_.at, turned(pose_.heading, eighths), steps);
    if (map_[tile] == Knowledge::wall) return;
    if (map_[tile] == Knowledge::open) continue;
    if (ask(std::string(sensors[eighths]) + std::to_string(steps)) == "false") {
      map_[tile] = Knowledge::open;
      continue;
    }
    map_[tile] = Knowledge::wall;
    const auto [x, y] = coordinates_of(tile, map_.size());
    drawing_ +=
        "setWall " + std::to_string(x) + ' ' + std::to_string(y) + (tile.x % 2 == 0 ? " w\n" : " s\n");
    return;
  }
}

}  // namespace maze::micromouse
