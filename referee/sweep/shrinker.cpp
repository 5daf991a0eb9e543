#include "referee/sweep/shrinker.hpp"

#include <chrono>
#include <map>

namespace maze {
namespace {

constexpr std::chrono::seconds shrinking_budget{4};

struct OutOfTime {};

}  // namespace

Finding shrink(Worker& worker, Match failure, const Bot& bot, const Limits& limits, double usual_time_s) {
  if (bot.refusal) return {std::move(failure)};
  const Verdict verdict = failure.result.verdict;
  const bool is_timeout = verdict == Verdict::timeout;
  const auto deadline = std::chrono::steady_clock::now() + shrinking_budget;
  const auto is_late = [&] { return std::chrono::steady_clock::now() > deadline; };
  const auto fails_again = [&](const MazePtr& maze) {
    return play(worker, maze, bot, limits).result.verdict == verdict;
  };

  for (int check = 0; check < 3 && !is_timeout && !is_late(); ++check) {
    if (!fails_again(failure.maze)) return {std::move(failure), false};
  }

  // A candidate that hangs must not take the whole limit, so a timeout is only suspected until the end.
  const double patience_s = std::max({0.2, 3 * usual_time_s, is_timeout ? 0 : 3 * failure.result.time_s});
  const Limits short_limits{std::min(limits.time_s, patience_s), limits.memory_mib};
  std::map<std::string, bool> tried{{failure.maze->text(), true}};
  MazePtr simplest;
  try {
    failure.maze->shrink([&](const MazePtr& candidate) {
      if (is_late()) throw OutOfTime{};
      const auto [entry, is_new] = tried.emplace(candidate->text(), false);
      if (is_new) entry->second = play(worker, candidate, bot, short_limits).result.verdict == verdict;
      if (entry->second) simplest = candidate;
      return entry->second;
    });
  } catch (const OutOfTime&) {
    // The simplest so far will do.
  }

  if (simplest) {
    Match confirmation = play(worker, simplest, bot, limits);
    if (confirmation.result.verdict == verdict) return {std::move(confirmation)};
    if (!is_timeout) return {std::move(failure), false};
  }
  const bool repeats = !is_timeout || fails_again(failure.maze);
  return {std::move(failure), repeats};
}

}  // namespace maze
