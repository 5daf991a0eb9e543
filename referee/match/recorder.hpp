#pragma once

#include <utility>

#include "referee/core/conversation.hpp"
#include "referee/match/output_limiter.hpp"
#include "referee/match/play.hpp"

namespace maze {

// Stands between a program and its game, and takes down what they say.
class Recorder final : public Interactor {
 public:
  Recorder(OutputLimiter& limiter, const GameState& state, const Workbench& workbench)
      : limiter_(limiter), state_(state), workbench_(workbench) {}

  const StderrLog& log() const { return log_; }

  Message next_message() override {
    Message message = limiter_.next_message();
    if (workbench_.transcript != nullptr) {
      for (const std::string_view piece : message.pieces) write(Voice::referee, abridged(piece));
    }
    return message;
  }

  bool read_output(std::string_view bytes) override {
    write(Voice::bot, bytes);
    return limiter_.read_output(bytes);
  }

  bool end_output() override { return limiter_.end_output(); }

  void read_errors(std::string_view bytes) override {
    write(Voice::bot_stderr, bytes);
    log_.add(state_.metrics().moves, bytes);
  }

  double time_to_finish_s() const override { return workbench_.time_to_finish_s; }

  void read_afterwards(std::string_view bytes, bool is_stderr) override {
    if (bytes.empty()) return;
    if (!std::exchange(is_over_, true))
      write(Voice::remark, "The match is over. What follows is no part of it.\n");
    write(is_stderr ? Voice::bot_stderr : Voice::bot, bytes);
  }

 private:
  using Voice = Transcript::Voice;

  void write(Voice voice, std::string_view text) const {
    if (workbench_.transcript != nullptr) workbench_.transcript->add(voice, text);
  }

  OutputLimiter& limiter_;
  const GameState& state_;
  const Workbench& workbench_;
  StderrLog log_;
  bool is_over_ = false;
};

}  // namespace maze
