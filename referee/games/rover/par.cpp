#include "referee/games/rover/par.hpp"

#include <algorithm>
#include <utility>

#include "referee/games/rover/mission.hpp"

namespace maze::rover {
namespace {

int cost_of(const Counters& counters) { return points_per_gold * counters.golds - counters.points(); }

// Breadth-first searches over place and heading, each of which costs only what it visits.
class LineSearch {
 public:
  explicit LineSearch(Size size) : visited_in_(size, {}) {}

  // Empty if no rover that can be reached over seen, safe ground is wanted.
  template <typename Predicate>
  std::string line_to(const Mars& seen, Predicate is_wanted) {
    ++search_;
    steps_.clear();
    visit({seen.rover, 0, 0});
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      const Rover rover = steps_[i].rover;
      if (is_wanted(rover)) return line_ending_at(i);
      visit({{rover.position, turned_left(rover.heading)}, i, 'L'});
      visit({{rover.position, turned_right(rover.heading)}, i, 'R'});
      if (seen.map.contains(rover.ahead()) && is_safe(seen.map[rover.ahead()]))
        visit({{rover.ahead(), rover.heading}, i, 'M'});
    }
    return "";
  }

 private:
  struct Step {
    Rover rover;
    std::size_t before;
    char command;
  };

  void visit(Step step) {
    int& last_search = visited_in_[step.rover.position][ordinal(step.rover.heading)];
    if (std::exchange(last_search, search_) != search_) steps_.push_back(step);
  }

  std::string line_ending_at(std::size_t index) const {
    std::string line;
    for (; index > 0; index = steps_[index].before) line += steps_[index].command;
    std::ranges::reverse(line);
    return line;
  }

  Board<std::array<int, 4>> visited_in_;
  int search_ = 0;
  std::vector<Step> steps_;
};

}  // namespace

int par_cost(const Mars& mars) {
  const std::vector<Point> golds =
      mars.map.points_where([&](Point at) { return mars.map[at] == Terrain::gold; });
  Mission mission(mars);
  LineSearch search(mars.map.size());
  const Mars& seen = mission.screen().seen;
  const auto is_seen_gold = [&](Point at) { return seen.map[at] == Terrain::gold; };
  const auto is_unseen = [&](Point at) { return seen.map.contains(at) && seen.map[at] == Terrain::unknown; };
  const auto is_on_gold = [&](Rover rover) { return is_seen_gold(rover.position); };
  const auto sees_more = [&](Rover rover) { return std::ranges::any_of(rover.sight(), is_unseen); };

  while (!mission.ending()) {
    std::string line = std::ranges::any_of(golds, is_seen_gold) ? search.line_to(seen, is_on_gold) : "";
    if (line.empty()) line = search.line_to(seen, sees_more);
    mission.run(line.empty() ? "Q" : line, [] {});
  }
  return cost_of(mission.screen().counters);
}

double credit_for(const Counters& counters, int par) {
  constexpr double credit_at_par = 0.75;
  return std::min(1.0, credit_at_par * par / cost_of(counters));
}

}  // namespace maze::rover
