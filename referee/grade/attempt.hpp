#pragma once

#include <chrono>
#include <limits>
#include <map>
#include <span>

#include "referee/grade/mark.hpp"
#include "referee/match/play.hpp"

namespace maze {

// How long the judging of one submission may take. By default there is no end to it.
struct TimeBudget {
  double bot_time_s = std::numeric_limits<double>::infinity();
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();

  // Nothing if the budget ran out before the match's own limit did.
  std::optional<Match> play(Worker& worker, const MazePtr& maze, const Bot& bot, Limits limits);
};

// One program's way through the class's mazes.
class Attempt {
 public:
  Attempt(Bot bot, const fs::path& main_file, std::size_t mazes);

  // Goes on until it has played all of `mazes`, or is stopped. Returns false if the budget ran out first.
  bool play(Worker& worker, std::span<const MazePtr> mazes, const Limits& limits, TimeBudget& budget);

  const Bot& bot() const { return bot_; }
  const Mark& mark() const { return mark_; }
  // Tells apart programs that earn the same: the one that gets further is likelier to be meant for this game.
  std::int64_t progress() const { return progress_; }
  // The smallest match for each of its commonest failures. Without any, one that could have earned more.
  std::vector<const Match*> examples() const;

 private:
  void add(Match match);

  Bot bot_;
  Mark mark_;
  std::int64_t progress_ = 0;
  std::map<std::pair<Verdict, std::string>, Match> smallest_of_cause_;
};

}  // namespace maze
