// What spaghetti, cave and treasure share: a player who walks a known maze.
#pragma once

#include <mutex>

#include "protocol/treasure_hunt.hpp"
#include "referee/core/game.hpp"

namespace maze {

struct WalkRules {
  const TileSet* tile_set;
  Tile wall, floor, player, trail, start, exit, treasure;
  std::string_view (*spell)(Direction);  // A move as the bot prints it.
  std::optional<int> battery{};          // Treasure counts only where there is a battery.

  // Tiles a move.
  int stride() const { return tile_set->style == Style::thin_walls ? 2 : 1; }
};

class WalkMaze : public Maze {
 public:
  WalkMaze(Layout layout, const WalkRules& rules) : layout_(std::move(layout)), rules_(rules) {}

  const Layout& layout() const { return layout_; }
  const WalkRules& rules() const { return rules_; }
  // Solved when first asked for. Nothing if no route is allowed.
  const std::optional<TreasureRoute>& best() const;

 private:
  Layout layout_;
  WalkRules rules_;
  mutable std::once_flag solving_;
  mutable std::optional<TreasureRoute> best_;
};

class Walk {
 public:
  explicit Walk(const WalkMaze& maze);

  const WalkMaze& maze() const { return maze_; }
  const TreasureRoute& best() const { return best_; }
  const Route& route() const { return route_; }
  std::int64_t steps() const { return std::ssize(route_); }
  int treasures() const { return static_cast<int>(maze_.layout().treasures.size() - uncollected_.size()); }
  bool is_on_exit() const { return position_ == maze_.layout().exit; }
  bool is_out_of_battery() const { return steps() == maze_.rules().battery; }
  Metrics metrics() const { return {steps(), std::ssize(best_.route)}; }

  // Takes the step unless a wall is in the way.
  bool try_step(Direction direction) {
    if (maze_.layout().grid[step(position_, direction)] == Ground::wall) return false;
    position_ = step(position_, direction, maze_.rules().stride());
    route_.push_back(direction);
    if (maze_.rules().battery) std::erase(uncollected_, position_);
    return true;
  }

  // Notes the wall as the spot to mark, and returns the explanation.
  std::string hit_wall(Direction direction);
  // Such as "row 3, column 7", counted from one in the units that the player moves in.
  std::string place() const;
  std::string stopped_short() const;
  std::string caption() const { return caption(route_.size(), treasures()); }

  void write_transcript(const GameState::LineSink& sink) const;
  Animation animation(std::size_t most_frames, const std::optional<Outcome>& outcome) const;

 private:
  std::string caption(std::size_t steps, int treasures) const;

  const WalkMaze& maze_;
  const TreasureRoute& best_;
  Point position_;
  Route route_;
  std::vector<Point> uncollected_;
  std::optional<Point> wall_hit_;
};

// Lets a person walk the maze, and compares them with the optimum.
void walk_by_hand(Console& console, const Maze& maze);

}  // namespace maze
