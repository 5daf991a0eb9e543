#include "referee/sweep/shrinker.hpp"

#include <chrono>
#include <map>

namespace maze {
namespace {

constexpr std::chrono::seconds shrinking_budget{4};

constexpr std::uint64_t tries_to_solve_one = 5;

struct OutOfTime {};

// A maze of a smaller size than was promised, on which the bot fails alike although it solves others of that
// size.
MazePtr smaller_failure(const Maze& maze, Verdict verdict,
                        const std::function<Verdict(const MazePtr&)>& verdict_on) {
  constexpr std::uint64_t tries_to_fail = 30;
  for (const Size size : {Size{3, 3}, Size{4, 4}, Size{7, 7}}) {
    if (size.area() >= maze.promised_size().value_or(size).area()) break;
    MazePtr failing;
    bool has_solved = false;
    for (std::uint64_t index = 0; index < (has_solved ? tries_to_fail : tries_to_solve_one); ++index) {
      const MazePtr other = maze.another_of_size(size, index);
      if (!other) break;
      const Verdict found = verdict_on(other);
      has_solved |= found == Verdict::solved;
      if (found == verdict && !failing) failing = other;
      if (has_solved && failing) return failing;
    }
  }
  return nullptr;
}

}  // namespace

bool takes_its_size(Worker& worker, const Maze& maze, const Bot& bot, const Limits& limits) {
  for (std::uint64_t index = 0; index < tries_to_solve_one; ++index) {
    const MazePtr other = maze.another_of_size(maze.promised_size().value(), index);
    const Verdict verdict = other ? play(worker, other, bot, limits).result.verdict : Verdict::unfinished;
    if (verdict == Verdict::solved || verdict == Verdict::timeout) return verdict == Verdict::solved;
  }
  return false;
}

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
  std::map<std::string, Verdict> tried{{failure.maze->text(), verdict}};
  const auto verdict_on = [&](const MazePtr& candidate) {
    if (is_late()) throw OutOfTime{};
    const auto [entry, is_new] = tried.emplace(candidate->text(), verdict);
    if (is_new) entry->second = play(worker, candidate, bot, short_limits).result.verdict;
    return entry->second;
  };
  MazePtr simplest;
  try {
    simplest = smaller_failure(*failure.maze, verdict, verdict_on);
    const MazePtr start = simplest ? simplest : failure.maze;
    start->shrink([&](const MazePtr& candidate) {
      if (is_late()) throw OutOfTime{};
      const bool still_fails = candidate && verdict_on(candidate) == verdict;
      if (still_fails) simplest = candidate;
      return still_fails;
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
