#pragma once

#include "referee/core/game_state.hpp"
#include "referee/process/run.hpp"

namespace maze {

// Passes a program's output to a game for as long as it keeps to the limits on output.
class OutputLimiter final : public Interactor {
 public:
  explicit OutputLimiter(GameState& state) : state_(state) {}

  Message next_message() override { return state_.next_message(); }
  bool read_output(std::string_view bytes) override;
  bool end_output() override;

  const std::optional<RunFailure>& excess() const { return excess_; }
  // Whether the last thing printed is waiting for its line end.
  bool is_mid_line() const { return line_bytes_ > 0; }

 private:
  bool is_open() const { return !excess_ && state_.wants_output(); }

  GameState& state_;
  std::size_t total_bytes_ = 0;
  std::size_t line_bytes_ = 0;
  std::optional<RunFailure> excess_;
};

// The one place that decides a verdict. The state must have an outcome unless there is a failure.
Result decide(const GameState& state, const std::optional<RunFailure>& failure);

}  // namespace maze
