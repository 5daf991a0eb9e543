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

}  // namespace

void run_bot(Worker& worker, const Bot& bot, const Limits& limits, const Workbench& workbench, Match& match,
             ForkServer* server) {
  match.state = match.maze->begin();
  std::optional<WorkspacePool::Lease> workspace;
  const Command& command =
      server != nullptr ? server->fresh_command() : workspace.emplace(*bot.workspaces).command();
  OutputLimiter limiter(*match.state);
  Recorder recorder(limiter, *match.state, workbench);
  std::optional<Validation> validation;
  auto* const state = dynamic_cast<CaseState*>(match.state.get());
  if (state != nullptr && state->test_case().validator() != nullptr) validation.emplace(worker, *state);
  Run ran = run(worker, command, limits, recorder, validation ? validation->peer() : nullptr, server);
  if (workbench.inspect_folder) workbench.inspect_folder(command.folder);

  const std::string with_whole_paths = boost::erase_all_copy(ran.stderr_text, command.scratch_folder);
  const auto with_short_paths = [&](std::string text) {
    boost::erase_all(text, command.scratch_folder);
    if (!bot.source_folder.empty()) boost::erase_all(text, bot.source_folder);
    return text;
  };
  ran.stderr_text = with_short_paths(ran.stderr_text);
  match.log = {};
  for (const auto& [moves, text] : recorder.log().entries()) match.log.add(moves, with_short_paths(text));
  const std::string stack = ran.stop == Stop::timeout ? take_python_stack(ran.stderr_text) : "";
  match.failure = limiter.excess() ? limiter.excess() : find_failure(ran, bot, limits, limiter.is_mid_line());
  if (validation) validation->finish(match.failure.has_value());
  Result& result = match.result = decide(*match.state, match.failure);
  record_run(ran, result);
  if (result.is_solved() || server != nullptr) return;

  if (!is_wrong_move(result.verdict)) require_no_suspect_limit(ran, limits, result.message);
  require_room(ran, command.scratch_folder);
  result.message += advice_on_circles(result, *match.state) + advice_on_printing(result, bot);
  if (result.verdict == Verdict::timeout) result.message += stack;
  if (bot.is_confined) result.message += bot.hint(with_whole_paths);
}

}  // namespace maze
