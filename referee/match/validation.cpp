#include "referee/match/validation.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <boost/algorithm/string/erase.hpp>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/match/explain.hpp"

namespace maze {
namespace {

std::string feedback_in(const fs::path& folder) {
  constexpr std::size_t most_bytes = 2000;
  std::string text;
  for (const char* name : {"teammessage.txt", "judgemessage.txt"}) {
    const std::string bytes = is_file(folder / name) ? read_start(folder / name, most_bytes) : "";
    const std::string message = printable_lines(trimmed(bytes));
    if (!contains(text, message)) text += (text.empty() ? "" : "\n") + message;
  }
  return text;
}

}  // namespace

bool has_exited_with(const Run& run, int status) {
  return run.stop == Stop::exited && WIFEXITED(run.status) && WEXITSTATUS(run.status) == status;
}

std::string describe_fault(const Helper& helper, const Run& run) {
  if (run.stop == Stop::stalled) return helper.role + " waits for input that will not come";
  const std::optional<RunFailure> failure = find_failure(run, helper.program, helper.limits, false);
  return helper.role + ' ' + (failure ? failure->message : "exited with status 0");
}

Validation::Validation(Worker& worker, CaseState& state)
    : worker_(worker),
      state_(state),
      validator_(*state.test_case().validator()),
      workspace_(*validator_.program.workspaces),
      command_(workspace_.command()) {
  const TestCase& test_case = state.test_case();
  const fs::path root = command_.scratch_folder;
  write_file(root / "case.in", test_case.input());
  const std::string& answer = test_case.answer();
  write_file(root / "case.ans", answer.empty() || answer.ends_with('\n') ? answer : answer + '\n');
  command_.scratch_bytes += test_case.input().size() + answer.size();
  fs::create_directory(feedback_folder());
  command_.words.insert(command_.words.end(), {root / "case.in", root / "case.ans", feedback_folder()});
  command_.words.insert(command_.words.end(), test_case.rules().flags.begin(), test_case.rules().flags.end());
  if (test_case.rules().judging == Judging::interactive) {
    peer_.emplace(worker, command_, validator_.limits, static_cast<Interactor&>(*this),
                  [this](const Run& run) { return conclude(run); });
  }
}

void Validation::finish(bool has_bot_failed) {
  if (state_.outcome() || (has_bot_failed && !peer_)) return;
  // What a bot printed before it failed is judged as if the validator had been quick. The end of its output
  // is kept back, since that is the failure itself.
  ends_input_ = !has_bot_failed;
  if (peer_) return peer_->settle();
  conclude(run(worker_, command_, validator_.limits, *this));
}

Message Validation::next_message() {
  // The output may grow, and move, before this is written.
  sending_.assign(state_.output(), std::exchange(bytes_sent_, state_.output().size()));
  return {.pieces = {sending_}, .ends_input = ends_input_};
}

bool Validation::read_output(std::string_view bytes) {
  bytes_heard_ += bytes.size();
  if (bytes_heard_ > OutputLimits().total_bytes)
    throw CannotJudge(validator_.role + " printed more than 256 MiB");
  if (peer_ && !bytes.empty()) state_.add_remark({state_.output().size(), std::string(bytes)});
  return true;
}

bool Validation::conclude(const Run& run) {
  const bool accepts = has_exited_with(run, validator_accepts);
  if (!accepts && !has_exited_with(run, validator_rejects)) {
    throw CannotJudge(boost::erase_all_copy(describe_fault(validator_, run), command_.scratch_folder) +
                      "\nA validator must exit with 42 to accept or 43 to reject, whatever the bot prints.");
  }
  std::string message = feedback_in(feedback_folder());
  if (message.empty())
    message = accepts ? "the validator accepted its output" : "the validator rejected its output";
  state_.conclude(
      {accepts ? Verdict::solved : Verdict::wrong_answer, message, accepts ? 1.0 : 0.0, !accepts});
  return accepts;
}

}  // namespace maze
