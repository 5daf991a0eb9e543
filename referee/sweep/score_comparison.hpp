#pragma once

#include <vector>

#include "referee/sweep/statistics.hpp"

namespace maze {

// One bot's scores against the first bot's, on the mazes that both have played.
class ScoreComparison {
 public:
  struct Play {
    bool is_solved;
    double score;
  };

  explicit ScoreComparison(bool is_higher_better) : sign_(is_higher_better ? 1 : -1) {}

  void add(std::size_t index, Play own, Play first);

  // Its score less the first bot's. Nothing for too few mazes.
  std::optional<Interval> difference() const { return differences_.interval(); }
  bool is_measurable() const;
  bool is_measurably_worse() const { return is_measurable() && sign_ * differences_.mean() < 0; }

  // Any solve beats any failure.
  std::size_t wins = 0;
  std::size_t ties = 0;
  std::size_t losses = 0;
  std::ptrdiff_t more_solved = 0;

  // The cases on which it lost most, and on which the first bot did.
  std::vector<std::size_t> worst() const { return cases_of(worst_); }
  std::vector<std::size_t> best() const { return cases_of(best_); }

 private:
  // By how much: first in solving at all, and then in score.
  using Margin = std::pair<int, double>;
  using Ranking = std::vector<std::pair<Margin, std::size_t>>;

  static void rank(Ranking& ranking, Margin margin, std::size_t index);
  static std::vector<std::size_t> cases_of(const Ranking& ranking);

  int sign_;
  RunningMean differences_;
  Ranking worst_;
  Ranking best_;
};

}  // namespace maze
