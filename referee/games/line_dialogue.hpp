#pragma once

#include "protocol/lines.hpp"
#include "referee/core/dialogue.hpp"

namespace maze {

// A dialogue with a bot that answers in lines. It trims them and skips the blank ones.
class LineDialogue : public Dialogue {
 public:
  void hear(std::string_view bytes) final;
  void hear_end() final;
  const std::optional<Outcome>& outcome() const final { return outcome_; }
  void recite(const Listener& listener) const final;

 protected:
  // Accepts the line, and may then conclude(); or leaves the game as it was and calls refuse().
  virtual void hear_line(std::string_view line) = 0;
  // The outcome for output that ends here.
  virtual Outcome judge_end() const = 0;
  virtual void recite_accepted(const Listener& listener) const = 0;

  void conclude(Outcome outcome) { outcome_ = std::move(outcome); }
  void refuse(std::string_view line, Verdict verdict, std::string message);
  void refuse_excess(std::string_view line);

 private:
  LineSplitter lines_;
  std::string refused_text_;
  std::optional<Outcome> outcome_;
};

}  // namespace maze
