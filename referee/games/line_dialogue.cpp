#include "referee/games/line_dialogue.hpp"

namespace maze {

void LineDialogue::hear(std::string_view bytes) {
  if (outcome_) return;
  lines_.add(bytes, [this](std::string_view line) {
    line = trimmed(line);
    if (!line.empty()) hear_line(line);
    return !outcome_;
  });
}

void LineDialogue::hear_end() {
  if (outcome_) return;
  hear("\n");
  if (!outcome_) {
    outcome_ = judge_end();
    outcome_->is_final = false;
  } else if (outcome_->verdict == Verdict::bad_output) {
    // A crash can cut a good line short, and is then the real fault.
    outcome_->is_final = false;
    refused_text_.pop_back();
  }
}

void LineDialogue::recite(const Listener& listener) const {
  recite_accepted(listener);
  if (!refused_text_.empty()) listener(refused_text_);
}

void LineDialogue::refuse(std::string_view line, Verdict verdict, std::string message) {
  refused_text_ = std::string(line) + '\n';
  conclude({verdict, std::move(message)});
}

void LineDialogue::refuse_excess(std::string_view line) {
  refuse(line, Verdict::output_limit,
         "made more than 10 million moves; it is probably going round in circles");
}

}  // namespace maze
