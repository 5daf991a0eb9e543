#include "referee/games/walk/walk.hpp"

#include <fmt/format.h>

#include "mazes/search.hpp"
#include "referee/core/animation.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

std::vector<Point> corners_of(const Route& route, Point start, int stride) {
  std::vector<Point> corners{start};
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i == 0 || route[i] != route[i - 1]) corners.push_back(corners.back());
    corners.back() = step(corners.back(), route[i], stride);
  }
  return corners;
}

}  // namespace

const std::optional<TreasureRoute>& WalkMaze::best() const {
  std::call_once(solving_, [this] {
    if (rules_.battery) {
      best_ = richest_route(layout_, *rules_.battery);
    } else if (auto route = shortest_route(layout_.grid, layout_.start, layout_.exit)) {
      best_ = {0, rules_.stride() == 1 ? std::move(*route) : in_cell_steps(*route)};
    }
  });
  return best_;
}

Walk::Walk(const WalkMaze& maze)
    : maze_(maze),
      best_(maze.best().value()),
      position_(maze.layout().start),
      uncollected_(maze.layout().treasures) {}

std::string Walk::hit_wall(Direction direction) {
  wall_hit_ = step(position_, direction);
  return fmt::format("move {}, `{}` from {}, hits a wall", steps() + 1, maze_.rules().spell(direction),
                     place());
}

std::string Walk::place() const {
  const int stride = maze_.rules().stride();
  return fmt::format("row {}, column {}", position_.y / stride + 1, position_.x / stride + 1);
}

std::string Walk::stopped_short() const {
  if (route_.empty()) return "ended without making a move";
  return fmt::format("stopped at {} after {}, short of the exit", place(), counted(steps(), "move"));
}

void Walk::write_transcript(const GameState::LineSink& sink) const {
  std::array<std::string, 4> lines;
  for (const Direction way : all_directions)
    lines[ordinal(way)] = std::string(maze_.rules().spell(way)) + '\n';
  for (const Direction way : route_) sink(lines[ordinal(way)]);
}

std::string Walk::caption(std::size_t steps, int treasures) const {
  const auto battery = maze_.rules().battery;
  if (!battery) return fmt::format("Move {}", steps);
  return fmt::format("Move {}  Battery {}  Treasures {}", steps, *battery - static_cast<int>(steps),
                     treasures);
}

Animation Walk::animation(std::size_t most_frames, const std::optional<Outcome>& outcome) const {
  const Layout& layout = maze_.layout();
  const WalkRules& rules = maze_.rules();
  auto tiles = layout.grid.transformed([wall = rules.wall, floor = rules.floor](Ground ground) {
    return ground == Ground::wall ? wall : floor;
  });
  for (const Point at : layout.treasures) tiles[at] = rules.treasure;
  tiles[layout.exit] = rules.exit;
  tiles[layout.start] = rules.player;

  Animator animator({rules.tile_set, std::move(tiles), layout.start, caption(0, 0)}, route_.size(),
                    most_frames);
  Point at = layout.start;
  Tile underfoot = rules.start;
  int treasures = 0;
  for (std::size_t taken = 0; taken < route_.size(); ++taken) {
    animator.put(at, underfoot);
    if (rules.stride() == 2) animator.put(step(at, route_[taken]), rules.trail);
    at = step(at, route_[taken], rules.stride());
    const bool collects = rules.battery && animator.at(at) == rules.treasure;
    treasures += collects ? 1 : 0;
    underfoot = collects || animator.at(at) == rules.floor ? rules.trail : animator.at(at);
    animator.put(at, rules.player);
    animator.end_step(at, [&] { return caption(taken + 1, treasures); });
  }

  Animation animation = std::move(animator).finish();
  animation.best_route = corners_of(best_.route, layout.start, rules.stride());
  const bool went_wrong_here = !is_on_exit() || (outcome && outcome->is_final && outcome->credit == 0);
  if (went_wrong_here) animation.fault = wall_hit_.value_or(position_);
  return animation;
}

}  // namespace maze
