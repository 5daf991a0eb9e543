#include "referee/match/warm.hpp"

#include <spdlog/spdlog.h>

#include "referee/io/escape.hpp"
#include "referee/match/run_bot.hpp"
#include "referee/process/fork_server.hpp"

namespace maze {
namespace {

// Past this, a warm start saves little, and a second try costs much.
constexpr double longest_warm_s = 0.25;
// A copy does not count the pages of libraries that it has not touched.
constexpr double uncounted_mib = 16;

enum class Trial : std::uint8_t { won, lost, too_slow, unusable };

Trial try_warm(Worker& worker, const Bot& bot, const Limits& limits, Match& match) try {
  std::unique_ptr<ForkServer>& server = worker.fork_server();
  if (server && !server->serves(*bot.warm_start)) server.reset();
  if (!server) server = std::make_unique<ForkServer>(worker, bot.warm_start, limits);
  const double saved_s = bot.warm_start->saved_s;
  if (saved_s >= limits.time_s) return Trial::unusable;
  run_bot_warm(worker, bot, {std::min(limits.time_s - saved_s, longest_warm_s), limits.memory_mib}, *server,
               match);

  Result& result = match.result;
  if (std::max(result.memory_mib, server->memory_mib()) + uncounted_mib > limits.memory_mib)
    return Trial::unusable;
  if (match.failure && match.failure->verdict == Verdict::timeout) return Trial::too_slow;
  if (match.failure) return match.failure->verdict == Verdict::crash ? Trial::lost : Trial::unusable;
  if (!result.is_solved()) return Trial::lost;
  result.startup_s = saved_s;
  for (double* time_s : {&result.time_s, &result.wall_s, &result.cpu_s}) *time_s += saved_s;
  return Trial::won;
} catch (const WarmStartFailed&) {
  return Trial::unusable;
} catch (const CannotJudge&) {
  return Trial::unusable;
}

void give_up(Worker& worker, const Bot& bot) {
  spdlog::debug("{} will start afresh from now on", printable(bot.name));
  bot.warm_start->is_given_up = true;
  worker.fork_server().reset();
}

// Repeats a fresh win from a warm start. If that wins too, its result replaces the other, since it tells the
// bot's own time from the start-up.
void prove(Worker& worker, const Bot& bot, const Limits& limits, Match& won_afresh) {
  Match again;
  again.maze = won_afresh.maze;
  const Trial trial = try_warm(worker, bot, limits, again);
  if (trial == Trial::lost || trial == Trial::unusable) give_up(worker, bot);
  if (trial != Trial::won) return;
  bot.warm_start->is_proven = true;
  won_afresh = std::move(again);
}

}  // namespace

void run_warm_or_afresh(Worker& worker, const Bot& bot, const Limits& limits, Match& match) {
  WarmStart& warm = *bot.warm_start;
  std::optional<Trial> trial;
  if (warm.is_proven && !warm.is_given_up) trial = try_warm(worker, bot, limits, match);
  if (trial == Trial::won) return;
  if (trial == Trial::too_slow) warm.is_proven = false;

  const Verdict warm_verdict = match.result.verdict;
  run_bot(worker, bot, limits, {}, match);
  // Otherwise a bot that depends on chance would get two tries at every maze.
  const bool is_far_quicker = match.result.time_s < longest_warm_s / 2 + warm.saved_s;
  const bool disagrees = trial == Trial::too_slow
                             ? is_far_quicker
                             : trial == Trial::lost && match.result.verdict != warm_verdict;
  if (disagrees || trial == Trial::unusable) give_up(worker, bot);

  const auto is_slow = [&] { return match.result.time_s > longest_warm_s + warm.saved_s; };
  const bool is_worth_proving = !is_slow() || warm.saved_s == 0;  // It also measures the start-up.
  if (match.result.is_solved() && is_worth_proving && !warm.is_proven && !warm.is_given_up)
    prove(worker, bot, limits, match);
  // Beside so long a time, the error in this does not matter.
  if (is_slow()) match.result.startup_s = warm.saved_s;
}

}  // namespace maze
