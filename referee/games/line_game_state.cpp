#include "referee/games/line_game_state.hpp"

namespace maze {

void LineGameState::read_output(std::string_view bytes) {
  if (outcome_) return;
  lines_.add(bytes, [this](std::string_view line) {
    line = trimmed(line);
    if (!line.empty()) read_line(line);
    return !outcome_;
  });
}

void LineGameState::end_output() {
  if (outcome_) return;
  read_output("\n");
  if (!outcome_) {
    outcome_ = judge_end();
    outcome_->is_final = false;
  } else if (outcome_->verdict == Verdict::bad_output) {
    // A crash can cut a good line short, and is then the real fault.
    outcome_->is_final = false;
    refused_text_.pop_back();
  }
}

void LineGameState::write_transcript(const LineSink& sink) const {
  write_accepted_lines(sink);
  if (!refused_text_.empty()) sink(refused_text_);
}

void LineGameState::refuse(std::string_view line, Verdict verdict, std::string message) {
  refused_text_ = std::string(line) + '\n';
  conclude({verdict, std::move(message)});
}

void LineGameState::refuse_excess(std::string_view line) {
  refuse(line, Verdict::output_limit,
         "made more than 10 million moves; it is probably going round in circles");
}

}  // namespace maze
