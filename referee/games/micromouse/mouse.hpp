#pragma once

#include "protocol/micromouse.hpp"
#include "referee/games/micromouse/command.hpp"

namespace maze::micromouse {

// The simulator's score for a mouse that has not reached the goal.
inline constexpr double score_without_a_run = 2000;

struct Odometer {
  std::int64_t steps = 0;
  std::int64_t turns = 0;
  Cost effective_distance = 0;

  Cost cost() const { return turns * turn_cost + effective_distance; }
};

// A mouse in its maze, with the simulator's statistics. A run begins with a move out of the start, and ends
// with a stop in the goal or the start.
class Mouse {
 public:
  explicit Mouse(const Course& course);

  // Returns the reply, without its line end.
  std::string perform(Command command);

  Pose pose() const { return pose_; }
  bool is_running() const { return is_running_; }
  bool is_in_goal() const { return is_goal_[cell_at(pose_.at)] != 0; }
  bool has_crossed_goal() const { return has_crossed_goal_; }
  bool is_at_start() const { return pose_.at == start_of(grid_.size()); }
  const Odometer& current_run() const { return current_run_; }
  const std::optional<Odometer>& best_run() const { return best_run_; }
  double score() const;

 private:
  std::int64_t free_steps(Heading heading, std::int64_t most) const;
  // Returns whether it went all the way.
  bool move(std::int64_t steps);
  void count(const Odometer& more);
  void come_to_rest();
  double value_of(const Statistic& statistic) const;

  const Grid& grid_;
  Board<std::uint8_t> is_goal_;
  Pose pose_;
  bool is_running_ = false;
  bool has_crossed_goal_ = false;  // Even without a stop.
  Cost penalty_ = 0;               // On the next run.
  Odometer total_;
  Odometer current_run_;
  std::optional<Odometer> best_run_;
};

}  // namespace maze::micromouse
