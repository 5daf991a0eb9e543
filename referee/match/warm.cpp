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

// Returns false if the bot should not be started warm again.
bool try_warm(Worker& worker, const Bot& bot, const Limits& limits, Match& match) {
  std::unique_ptr<ForkServer>& server = worker.fork_server();
  try {
    if (server && !server->serves(*bot.warm_start)) server.reset();
    if (!server) server = std::make_unique<ForkServer>(worker, bot.warm_start, limits);
    const double left_s = limits.time_s - bot.warm_start->saved_s;
    if (left_s <= 0) return false;
    run_bot_warm(worker, bot, {std::min(left_s, longest_warm_s), limits.memory_mib}, *server, match);
  } catch (const WarmStartFailed&) {
    return false;
  } catch (const CannotJudge&) {
    return false;
  }
  const bool is_near_limit =
      std::max(match.result.memory_mib, server->memory_mib()) + uncounted_mib > limits.memory_mib;
  return !is_near_limit && (!match.failure || match.failure->verdict == Verdict::crash);
}

void give_up(Worker& worker, const Bot& bot) {
  spdlog::debug("{} will start afresh from now on", printable(bot.name));
  bot.warm_start->is_given_up = true;
  worker.fork_server().reset();
}

}  // namespace

void run_warm_or_afresh(Worker& worker, const Bot& bot, const Limits& limits, Match& match) {
  const WarmStart& warm = *bot.warm_start;
  Result& result = match.result;
  const bool is_tried = !warm.is_given_up;
  const bool has_run_warm = is_tried && try_warm(worker, bot, limits, match);
  if (is_tried && !has_run_warm) give_up(worker, bot);
  if (has_run_warm && result.is_solved() && !match.failure) {
    result.startup_s = warm.saved_s;
    for (double* time_s : {&result.time_s, &result.wall_s, &result.cpu_s}) *time_s += result.startup_s;
    return;
  }

  const Verdict warm_verdict = result.verdict;
  run_bot(worker, bot, limits, {}, match);
  // Beside so long a time, the error in this does not matter.
  if (result.time_s > longest_warm_s + warm.saved_s) result.startup_s = warm.saved_s;
  // Otherwise a bot that depends on chance would get two tries at every maze.
  if (has_run_warm && result.verdict != warm_verdict) give_up(worker, bot);
}

}  // namespace maze
