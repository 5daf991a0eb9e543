// Exploring costs a tenth of what the best run does, so it pays to look for a better run, but not at any
// price. The mouse drives to the goal, checks the unseen gaps of the most promising run on its way back, and
// then makes that run.
//
// Planning anew after each surprise takes too long in a huge maze. There it searches depth first instead.
#include "bot/micromouse/player.hpp"

#include <functional>

#include "bot/micromouse/depth_first.hpp"

namespace maze::micromouse {
namespace {

using Knowledge = Robot::Knowledge;
using Places = std::vector<Point>;

// What a planned run is charged for each unseen gap, since it may be a wall. Without this, the mouse would
// cross the maze for the chance to save one turn.
constexpr std::uint8_t doubt = 2;

constexpr int most_cells_to_plan_in = 64 * 64;

bool holds(const Places& places, Point tile) { return std::ranges::find(places, tile) != places.end(); }

class Explorer {
 public:
  void play() {
    const Places goal = is_huge() ? Places{search_depth_first(robot_)} : find_goal();
    const Path run = find_best_run(goal);
    const Cost gain = robot_.best_run().value() - run.cost;
    const Cost driving = path_to({start()}).value().cost + run.cost;
    if (10 * gain > driving) make_run(goal);
  }

 private:
  Point start() const { return start_of(robot_.map().size()); }
  Point cell() const { return cell_at(robot_.pose().at); }

  bool is_huge() const { return cells_in(robot_.map().size()).area() > most_cells_to_plan_in; }

  Tolls tolls(std::uint8_t for_unseen) const {
    if (is_huge()) for_unseen = solid;  // So that no plan meets a surprise.
    return robot_.map().transformed([&](Knowledge knowledge) -> std::uint8_t {
      if (knowledge == Knowledge::unknown) return for_unseen;
      return knowledge == Knowledge::wall ? solid : 0;
    });
  }

  // It supposes that all that it has not seen is open.
  std::optional<Path> path_to(const Places& places) const {
    return cheapest_path(tolls(0), std::array{robot_.pose()}, places);
  }

  Places those_that_are(Knowledge knowledge, Places tiles) const {
    std::erase_if(tiles, [&](Point tile) { return robot_.map()[tile] != knowledge; });
    return tiles;
  }

  bool is_blocked(const Places& way) const { return !those_that_are(Knowledge::wall, way).empty(); }

  // Stops early once it sees a wall on the path, or `is_done`. It never crashes, because it has looked along
  // each straight line before it drives it.
  void follow(const Path& path, const std::function<bool()>& is_done) {
    const Places unseen = those_that_are(Knowledge::unknown, path.tiles());
    for (const Pose& pose : std::span(path.poses).subspan(1)) {
      robot_.go_to(pose);
      if (is_done() || is_blocked(unseen)) return;
    }
  }

  // Gives up if there is no way.
  void drive_to(const Places& places, const std::function<bool()>& is_done) {
    while (!holds(places, robot_.pose().at) && !is_done()) {
      const std::optional<Path> path = path_to(places);
      if (!path) return;
      follow(*path, is_done);
    }
  }

  // A maze file may put the goal anywhere. Only the statistics tell, so then it stops in each cell in turn.
  Places find_goal() {
    const auto has_arrived = [this] { return robot_.best_run().has_value(); };
    Places centre = centre_of(robot_.map().size());
    drive_to(centre, has_arrived);
    if (has_arrived() && holds(centre, cell())) return centre;
    for (Places untried = robot_.map().points_where(is_cell); !has_arrived(); drive_to(untried, has_arrived))
      std::erase(untried, robot_.pose().at);
    return {cell()};
  }

  // Explores until the most promising run has no unseen gap.
  Path find_best_run(const Places& goal) {
    while (true) {
      Path run = cheapest_run(tolls(doubt), goal).value();
      if (those_that_are(Knowledge::unknown, run.tiles()).empty()) return run;
      check(run.tiles());
    }
  }

  // Looks at the unseen gaps of a way, nearest first, until one turns out to be a wall.
  void check(const Places& way) {
    while (!is_blocked(way)) {
      const std::optional<Path> path = path_to(those_that_are(Knowledge::unknown, way));
      if (!path) return;
      const Point gap = path->poses.back().at;
      follow(*path, [&] { return robot_.map()[gap] != Knowledge::unknown || is_blocked(way); });
    }
  }

  void make_run(const Places& goal) {
    const auto never = [] { return false; };
    drive_to({start()}, never);
    const Path run = cheapest_run(tolls(solid), goal).value();
    robot_.face(run.poses.front().heading);
    follow(run, never);
  }

  Robot robot_;
};

}  // namespace
}  // namespace maze::micromouse

void maze::bot::play_micromouse(const Options& /*options*/) {
  try {
    micromouse::Explorer().play();
  } catch (const micromouse::MatchOver&) {
    // Its score so far stands.
  }
}
