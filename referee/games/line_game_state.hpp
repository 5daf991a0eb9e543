#pragma once

#include "protocol/text.hpp"
#include "referee/core/game_state.hpp"

namespace maze {

// A state with a bot that answers in lines. It trims them and skips the blank ones.
class LineGameState : public GameState {
 public:
  void read_output(std::string_view bytes) final;
  void end_output() final;
  const std::optional<Outcome>& outcome() const final { return outcome_; }
  void write_transcript(const LineSink& sink) const final;

 protected:
  // Accepts the line, and may then conclude(); or leaves the game as it was and calls refuse().
  virtual void read_line(std::string_view line) = 0;
  // The outcome for output that ends here.
  virtual Outcome judge_end() const = 0;
  virtual void write_accepted_lines(const LineSink& sink) const = 0;

  void conclude(Outcome outcome) { outcome_ = std::move(outcome); }
  void refuse(std::string_view line, Verdict verdict, std::string message);
  void refuse_excess(std::string_view line);

 private:
  LineSplitter lines_;
  std::string refused_text_;
  std::optional<Outcome> outcome_;
};

}  // namespace maze
