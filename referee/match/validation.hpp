#pragma once

#include "referee/match/test_case.hpp"
#include "referee/process/peer.hpp"

namespace maze {

// The exit statuses of a validator in the problem package format.
inline constexpr int validator_accepts = 42;
inline constexpr int validator_rejects = 43;

bool has_exited_with(const Run& run, int status);
// How a helper went wrong, as a sentence that begins with its role.
std::string describe_fault(const Helper& helper, const Run& run);

// An exercise's output validator, in one match. If it crashes or hangs, CannotJudge is thrown.
//
// The order of faults is that of Kattis and DOMjudge. An interactive validator's rejection stands if it comes
// while the bot is running. Otherwise the bot's own failure comes first.
class Validation final : private Interactor {
 public:
  // Starts an interactive validator.
  Validation(Worker& worker, CaseState& state);

  // Null unless it is interactive.
  Peer* peer() { return peer_ ? &*peer_ : nullptr; }
  // Call this once the bot has gone. It leaves an outcome in the state, unless the bot has failed.
  void finish(bool has_bot_failed);

 private:
  Message next_message() override;
  bool read_output(std::string_view bytes) override;
  // The bot's input ends only with the validator's verdict, so that the bot cannot fail of that first.
  bool end_output() override { return true; }

  // Returns whether it has accepted.
  bool conclude(const Run& run);
  fs::path feedback_folder() const { return fs::path(command_.scratch_folder) / "feedback" / ""; }

  Worker& worker_;
  CaseState& state_;
  const Helper& validator_;
  WorkspacePool::Lease workspace_;
  Command command_;
  std::size_t bytes_sent_ = 0;
  std::size_t bytes_heard_ = 0;
  std::string sending_;
  bool ends_input_ = false;
  std::optional<Peer> peer_;
};

}  // namespace maze
