#include "referee/grade/attempt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/grade/reason.hpp"

namespace maze {
namespace {

constexpr std::size_t timeouts_before_stopping = 5;
constexpr std::size_t most_causes_kept = 50;
constexpr std::size_t most_examples = 6;

}  // namespace

std::optional<Match> TimeBudget::play(Worker& worker, const MazePtr& maze, const Bot& bot, Limits limits) {
  const std::chrono::duration<double> until_deadline = deadline - std::chrono::steady_clock::now();
  const double left_s = std::min(bot_time_s, until_deadline.count() / 2);  // The bot may get half a core.
  if (left_s < 0.1) return std::nullopt;
  const bool is_shortened = left_s < limits.time_s;
  limits.time_s = std::min(limits.time_s, left_s);
  Match match = maze::play(worker, maze, bot, limits);
  bot_time_s -= match.result.time_s;
  if (is_shortened && match.result.verdict == Verdict::timeout) return std::nullopt;
  return match;
}

Attempt::Attempt(Bot bot, const fs::path& main_file, std::size_t mazes)
    : bot_(std::move(bot)), mark_{.mazes = mazes, .main_file = main_file} {}

bool Attempt::play(Worker& worker, std::span<const MazePtr> mazes, const Limits& limits, TimeBudget& budget) {
  while (mark_.played.size() < mazes.size() && mark_.why_stopped.empty()) {
    std::optional<Match> match = budget.play(worker, mazes[mark_.played.size()], bot_, limits);
    if (!match) return false;
    add(std::move(*match));
    const bool only_times_out = mark_.played.size() == timeouts_before_stopping &&
                                mark_.count(Verdict::timeout) == timeouts_before_stopping;
    if (only_times_out && mark_.mazes > timeouts_before_stopping)
      mark_.why_stopped = fmt::format("stopped after {} timeouts in a row", timeouts_before_stopping);
    if (bot_.refusal) mark_.why_stopped = "it could not be started";
  }
  return true;
}

void Attempt::add(Match match) {
  const Result& result = match.result;
  const std::string reason =
      match.maze->is_secret() && result.has_run() ? std::string(secret_reason) : reason_for(result);
  mark_.played.push_back({result.verdict, result.credit, result.time_s, reason});
  progress_ += result.metrics.moves;
  if (result.credit >= 1) return;

  const auto size = [](const Match& one) {
    return std::tuple(one.maze->is_secret(), one.maze->text().size(), one.result.metrics.moves);
  };
  const std::pair cause(result.verdict, cause_in(result.verdict, reason));
  const auto kept = smallest_of_cause_.find(cause);
  if (kept != smallest_of_cause_.end() ? size(match) < size(kept->second)
                                       : smallest_of_cause_.size() < most_causes_kept) {
    // The state refers to its maze, so it must go first.
    smallest_of_cause_.erase(cause);
    smallest_of_cause_.emplace(cause, std::move(match));
  }
}

std::vector<const Match*> Attempt::examples() const {
  // A verdict's second cause comes after every verdict's first.
  std::multimap<int, const Match*> by_rank;
  std::map<Verdict, int> causes_of_verdict;
  for (const Mark::Failure& failure : mark_.failures()) {
    const auto kept = smallest_of_cause_.find({failure.verdict, failure.cause});
    if (kept != smallest_of_cause_.end())
      by_rank.emplace(causes_of_verdict[failure.verdict]++, &kept->second);
  }
  std::vector<const Match*> matches;
  for (const auto& [rank, match] : by_rank) {
    if (rank == 0 || matches.size() < most_examples) matches.push_back(match);
  }
  if (matches.empty() && !smallest_of_cause_.empty()) matches.push_back(&smallest_of_cause_.begin()->second);
  return matches;
}

}  // namespace maze
