#include "referee/match/test_case.hpp"

#include <algorithm>

#include "referee/compare/comparison.hpp"
#include "referee/compare/near_miss.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

// Calls `use` with each line, and its line end if it has one.
template <typename Use>
void for_each_line(std::string_view text, Use use) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    use(line);
    text.remove_prefix(line.size());
  }
}

}  // namespace

std::unique_ptr<GameState> TestCase::begin() const { return std::make_unique<CaseState>(*this); }

void CaseState::read_output(std::string_view bytes) {
  output_ += bytes;
  lines_ += std::ranges::count(bytes, '\n');
}

Message CaseState::next_message() {
  if (case_.rules().judging != Judging::interactive) return {.pieces = {case_.input()}, .ends_input = true};
  sending_.clear();
  for (; remarks_sent_ < remarks_.size(); ++remarks_sent_) sending_ += remarks_[remarks_sent_].text;
  return {.pieces = {sending_}, .ends_input = outcome_.has_value()};
}

const std::optional<Outcome>& CaseState::outcome() const {
  if (!outcome_ && has_ended_ && case_.rules().judging == Judging::comparison) outcome_ = compare();
  return outcome_;
}

Outcome CaseState::compare() const {
  const std::optional<Difference> difference =
      Comparison(case_.rules().flags).find_difference(answer_, output_);
  if (!difference) return {Verdict::solved, "printed the right answer", 1, false};
  if (!is_near_miss()) return {Verdict::wrong_answer, difference->explain(), 0, false};
  return {Verdict::wrong_answer, difference->explain() + "\nOnly its wording differs.",
          case_.rules().near_miss_credit, false};
}

bool CaseState::is_near_miss() const {
  if (case_.rules().near_miss_credit == 0 || trimmed(output_).empty()) return false;
  std::vector<std::string> lines;
  for_each_line(answer_, [&](std::string_view line) { lines.emplace_back(line); });
  NearMiss near_miss(lines, case_.rules().key_words);
  if (near_miss.expected_words() < 2) return false;  // A bare result or a drawing has no wording to slip in.
  near_miss.add(output_);
  return near_miss.is_complete();
}

Metrics CaseState::metrics() const { return {lines_ + (output_.empty() || output_.ends_with('\n') ? 0 : 1)}; }

OutputLimits CaseState::output_limits() const {
  const std::size_t bytes = case_.rules().output_mib * mebibyte;
  return {.line_bytes = SIZE_MAX, .total_bytes = bytes};
}

void CaseState::write_transcript(const LineSink& sink) const { for_each_line(output_, sink); }

bool CaseState::recall(const TextSink& sent, const TextSink& answered) const {
  std::int64_t moves = 0;
  std::size_t told = 0;
  const auto tell_output_up_to = [&](std::size_t end) {
    const std::size_t start = std::exchange(told, std::clamp(end, told, output_.size()));
    for_each_line(std::string_view(output_).substr(start, told - start), [&](std::string_view line) {
      answered(moves, line);
      moves += line.ends_with('\n') ? 1 : 0;
    });
  };
  if (case_.rules().judging != Judging::interactive) sent(0, case_.input());
  for (const Remark& remark : remarks_) {
    tell_output_up_to(remark.after);
    sent(moves, remark.text);
  }
  tell_output_up_to(output_.size());
  return true;
}

}  // namespace maze
