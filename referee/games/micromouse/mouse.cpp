#include "referee/games/micromouse/mouse.hpp"

#include <fmt/format.h>

#include <utility>

namespace maze::micromouse {
namespace {

constexpr Cost reset_penalty = 30;

}  // namespace

Mouse::Mouse(const Course& course)
    : grid_(course.grid), is_goal_(grid_.size(), 0), pose_{start_of(grid_.size())} {
  for (const Point cell : course.goal) is_goal_[cell] = 1;
}

std::string Mouse::perform(Command command) {
  const int amount = command.verb().amount;
  switch (command.verb().action) {
    case Action::look: {
      const int reach = std::max(1, command.count());
      return free_steps(turned(pose_.heading, amount), reach) < reach ? "true" : "false";
    }
    case Action::move: return move(std::int64_t{command.count()} * amount) ? "ack" : "crash";
    case Action::turn:
      pose_.heading = turned(pose_.heading, amount);
      count({.turns = 1});
      come_to_rest();
      return "ack";
    case Action::reset:
      pose_ = {start_of(grid_.size())};
      penalty_ = reset_penalty;
      is_running_ = false;
      return "ack";
    case Action::was_reset: return "false";
    case Action::get_stat: return fmt::format("{:g}", value_of(command.statistic()));
    case Action::width: return std::to_string(cells_in(grid_.size()).width);
    case Action::height: return std::to_string(cells_in(grid_.size()).height);
  }
  return "";
}

double Mouse::score() const {
  return best_run_ ? in_points(10 * best_run_->cost() + total_.cost()) / 10 : score_without_a_run;
}

std::int64_t Mouse::free_steps(Heading heading, std::int64_t most) const {
  int steps = 0;
  while (steps < most && grid_[ahead(pose_.at, heading, steps + 1)] == Ground::floor) ++steps;
  return steps;
}

bool Mouse::move(std::int64_t steps) {
  const std::int64_t made = free_steps(pose_.heading, steps);
  if (made == 0) return false;
  if (is_at_start()) {
    current_run_ = {};
    is_running_ = true;
    count({.effective_distance = std::exchange(penalty_, 0)});
  }
  // A move that ends in a crash costs as much as was asked for.
  count({.steps = steps, .effective_distance = move_cost(steps)});
  for (std::int64_t step = 0; step < made; ++step) {
    pose_.at = ahead(pose_.at, pose_.heading, 1);
    has_crossed_goal_ |= is_in_goal();
  }
  come_to_rest();
  return made == steps;
}

void Mouse::count(const Odometer& more) {
  const auto add_to = [&](Odometer& odometer) {
    odometer.steps += more.steps;
    odometer.turns += more.turns;
    odometer.effective_distance += more.effective_distance;
  };
  add_to(total_);
  if (is_running_) add_to(current_run_);
}

void Mouse::come_to_rest() {
  if (is_in_goal() && (!best_run_ || current_run_.cost() < best_run_->cost())) best_run_ = current_run_;
  if (is_in_goal() || is_at_start()) is_running_ = false;
}

double Mouse::value_of(const Statistic& statistic) const {
  if (statistic.scope == Scope::best_run && !best_run_) return -1;
  const Odometer& odometer = statistic.scope == Scope::total         ? total_
                             : statistic.scope == Scope::current_run ? current_run_
                                                                     : *best_run_;
  switch (statistic.measure) {
    case Measure::distance: return static_cast<double>(odometer.steps);
    case Measure::turns: return static_cast<double>(odometer.turns);
    case Measure::effective_distance: return in_points(odometer.effective_distance);
    case Measure::score: break;
  }
  return score();
}

}  // namespace maze::micromouse
