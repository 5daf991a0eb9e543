#include "referee/sweep/score_comparison.hpp"

#include <algorithm>

namespace maze {

void ScoreComparison::add(std::size_t index, Play own, Play first) {
  differences_.add(own.score - first.score);
  const Margin margin{static_cast<int>(own.is_solved) - static_cast<int>(first.is_solved),
                      sign_ * (own.score - first.score)};
  more_solved += margin.first;
  if (margin == Margin()) {
    ++ties;
  } else if (margin > Margin()) {
    ++wins;
    rank(best_, margin, index);
  } else {
    ++losses;
    rank(worst_, {-margin.first, -margin.second}, index);
  }
}

bool ScoreComparison::is_measurable() const {
  const std::optional<Interval> interval = difference();
  return interval && (interval->low > 0 || interval->high < 0);
}

void ScoreComparison::rank(Ranking& ranking, Margin margin, std::size_t index) {
  constexpr std::size_t most_listed = 5;
  ranking.emplace(std::ranges::find_if(ranking, [&](const auto& other) { return other.first < margin; }),
                  margin, index);
  if (ranking.size() > most_listed) ranking.pop_back();
}

std::vector<std::size_t> ScoreComparison::cases_of(const Ranking& ranking) {
  std::vector<std::size_t> cases;
  cases.reserve(ranking.size());
  for (const auto& [margin, index] : ranking) cases.push_back(index);
  return cases;
}

}  // namespace maze
