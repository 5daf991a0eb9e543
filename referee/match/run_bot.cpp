#include "referee/match/run_bot.hpp"

#include <boost/algorithm/string/erase.hpp>

#include "referee/io/text.hpp"
#include "referee/match/advice.hpp"
#include "referee/match/explain.hpp"
#include "referee/match/recorder.hpp"
#include "referee/match/stderr_text.hpp"
#include "referee/match/validation.hpp"
#include "referee/process/fork_server.hpp"
#include "referee/process/resource_limits.hpp"

namespace maze {
namespace {

// The bot's words about a full disk could be forged, so ask the disk.
void require_room(const Run& ran, const fs::path& workspace) {
  const bool complains =
      contains(ran.stderr_text, "No space left") || contains(ran.stderr_text, "no space left");
  if (complains && ran.stop == Stop::exited && fs::space(workspace).available < max_written_bytes)
    throw CannotJudge(
        "the disk is too full for the files that a bot may write. Free some space, or set TMPDIR");
}

// A program that is short of something may crash, hang, stop early or print an error, but not make these.
bool is_wrong_move(Verdict verdict) {
  using enum Verdict;
  return verdict == wall || verdict == trapped || verdict == suboptimal || verdict == out_of_battery;
}

void record_run(const Run& ran, Result& result) {
  result.time_s = ran.time_s;
  result.wall_s = ran.wall_s;
  result.cpu_s = ran.cpu_s;
  result.memory_mib = ran.memory_mib;
  result.is_plain_wall_time = ran.is_plain_wall_time;
  result.stderr_text = abridge_stderr(ran.stderr_text);
}

std::string without_folders(std::string text, const Command& command, const Bot& bot) {
  boost::erase_all(text, command.scratch_folder);
  if (!bot.source_folder.empty()) boost::erase_all(text, bot.source_folder);
  return text;
}

// What is left of a run for explaining a failure.
struct Evidence {
  Run run;
  std::string stderr_with_paths;  // As the bot's author knows them.
  std::string stack;
};

Evidence run_and_decide(Worker& worker, const Bot& bot, const Command& command, const Limits& limits,
                        const Workbench& workbench, ForkServer* server, Match& match) {
  OutputLimiter limiter(*match.state);
  Recorder recorder(limiter, *match.state, workbench);
  std::optional<Validation> validation;
  auto* const state = dynamic_cast<CaseState*>(match.state.get());
  if (state != nullptr && state->test_case().validator() != nullptr) validation.emplace(worker, *state);
  Run ran = run(worker, command, limits, recorder, validation ? validation->peer() : nullptr, server);
  if (workbench.inspect_folder) workbench.inspect_folder(command.folder);

  std::string stderr_with_paths = boost::erase_all_copy(ran.stderr_text, command.scratch_folder);
  ran.stderr_text = without_folders(ran.stderr_text, command, bot);
  std::string stack = ran.stop == Stop::timeout ? take_python_stack(ran.stderr_text) : "";
  match.log = {};
  for (const auto& [moves, text] : recorder.log().entries())
    match.log.add(moves, without_folders(text, command, bot));

  match.failure = limiter.excess() ? limiter.excess() : find_failure(ran, bot, limits, limiter.is_mid_line());
  if (validation) validation->finish(match.failure.has_value());
  match.result = decide(*match.state, match.failure);
  record_run(ran, match.result);
  return {std::move(ran), std::move(stderr_with_paths), std::move(stack)};
}

}  // namespace

void run_bot(Worker& worker, const Bot& bot, const Limits& limits, const Workbench& workbench, Match& match) {
  match.state = match.maze->begin();
  const WorkspacePool::Lease workspace(*bot.workspaces);
  const Command& command = workspace.command();
  const Evidence evidence = run_and_decide(worker, bot, command, limits, workbench, nullptr, match);
  Result& result = match.result;
  if (result.is_solved()) return;

  if (!is_wrong_move(result.verdict)) require_no_suspect_limit(evidence.run, limits, result.message);
  require_room(evidence.run, command.scratch_folder);
  result.message += advice_on_circles(result, *match.state) + advice_on_printing(result, bot);
  if (result.verdict == Verdict::timeout) result.message += evidence.stack;
  if (bot.is_confined) result.message += bot.hint(evidence.stderr_with_paths);
}

void run_bot_warm(Worker& worker, const Bot& bot, const Limits& limits, ForkServer& server, Match& match) {
  match.state = match.maze->begin();
  run_and_decide(worker, bot, server.fresh_command(), limits, {}, &server, match);
}

}  // namespace maze
