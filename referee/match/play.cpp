#include "referee/match/play.hpp"

#include <spdlog/spdlog.h>

#include "referee/io/escape.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/run_bot.hpp"
#include "referee/match/test_case.hpp"
#include "referee/match/warm.hpp"

namespace maze {
namespace {

// When a bot and an interactive validator wait for each other, either may have forgotten to flush.
void check_validator_after_stall(Worker& worker, Match& match) {
  const auto* state = dynamic_cast<const CaseState*>(match.state.get());
  if (state == nullptr) return;
  const Helper* model = state->test_case().model();
  if (model == nullptr) {
    if (state->remarks().empty())
      match.result.message +=
          "\nThe exercise's validator had sent nothing. If it is to speak first, it must flush too.";
    return;
  }
  Match trial;
  trial.maze = match.maze;
  worker.supervisor().retry_alone([&] { run_bot(worker, model->program, model->limits, {}, trial); });
  if (trial.result.verdict == Verdict::stalled)
    throw CannotJudge(model->role +
                      " and the validator wait for each other. Both must flush after each line");
}

}  // namespace

Match play(Worker& worker, MazePtr maze, const Bot& bot, const Limits& limits, const Workbench& workbench) {
  Match match{std::move(maze), nullptr, bot.refusal, {}};
  if (bot.refusal) {
    match.state = match.maze->begin();
    match.result = decide(*match.state, match.failure);
  } else {
    worker.supervisor().retry_alone([&] {
      bot.warm_start ? run_warm_or_afresh(worker, bot, limits, match)
                     : run_bot(worker, bot, limits, workbench, match);
    });
    if (match.result.verdict == Verdict::stalled) check_validator_after_stall(worker, match);
  }

  Result& result = match.result;
  result.confined = bot.is_confined;
  if (!result.is_solved() && result.metrics.moves == 0 && !bot.main_file.empty())
    result.message += "\nThe program was started from " + excerpt(bot.main_file) + '.';
  spdlog::debug("{} after {} moves in {:.4f} s", name_of(result.verdict), result.metrics.moves,
                result.time_s);
  return match;
}

void investigate(Worker& worker, const Bot& bot, Result& result) {
  if (result.verdict == Verdict::crash && bot.advice_on_crash) result.message += bot.advice_on_crash(worker);
}

}  // namespace maze
