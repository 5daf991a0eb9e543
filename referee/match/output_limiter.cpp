#include "referee/match/output_limiter.hpp"

namespace maze {

bool OutputLimiter::read_output(std::string_view bytes) {
  // In pieces, so that a line that is too long always spans two.
  while (!bytes.empty() && is_open()) {
    const OutputLimits limits = state_.output_limits();
    const std::string_view piece = bytes.substr(0, limits.line_bytes);
    bytes.remove_prefix(piece.size());
    total_bytes_ += piece.size();
    const auto last_end = piece.rfind('\n');
    line_bytes_ += std::min(piece.find('\n'), piece.size());
    if (line_bytes_ > limits.line_bytes) {
      excess_ = {Verdict::output_limit, "printed a line of more than 1 MiB; end each move with a line end"};
    } else if (total_bytes_ > limits.total_bytes) {
      excess_ = {Verdict::output_limit,
                 "printed more than " + std::to_string(limits.total_bytes / mebibyte) + " MiB"};
    } else {
      state_.read_output(piece);
    }
    if (last_end != std::string_view::npos) line_bytes_ = piece.size() - last_end - 1;
  }
  return is_open();
}

bool OutputLimiter::end_output() {
  if (!excess_) state_.end_output();
  return is_open();
}

Result decide(const GameState& state, const std::optional<RunFailure>& failure) {
  const bool was_stopped =
      failure && (failure->verdict == Verdict::stalled || failure->verdict == Verdict::timeout);
  const std::optional<Outcome> despite_stop =
      was_stopped ? state.outcome_if_stopped(failure->verdict) : std::nullopt;
  const std::optional<Outcome>& outcome = despite_stop ? despite_stop : state.outcome();
  // A final fault came before anything else could go wrong. A final win still has to be within the limits.
  const bool outcome_stands = !failure || despite_stop ||
                              (outcome && outcome->is_final &&
                               (outcome->verdict != Verdict::solved || failure->verdict == Verdict::crash));
  Result result;
  result.verdict = outcome_stands ? outcome.value().verdict : failure->verdict;
  result.message = outcome_stands ? outcome.value().message : failure->message;
  if (result.verdict == Verdict::crash && outcome && outcome->verdict == Verdict::solved) {
    result.message.insert(0, "succeeded, which counts only with exit status 0, but ");
  }
  const bool ended_badly = result.verdict == Verdict::crash || result.verdict == Verdict::timeout;
  if (outcome_stands) result.credit = outcome.value().credit;
  if (ended_badly) result.credit = state.credit_despite_failure();
  if (ended_badly && result.credit > 0)
    result.message += "\nThe game itself was right. Do not wait for input once it is over.";
  if (!result.is_solved()) result.message += state.hints();
  result.metrics = state.metrics();
  return result;
}

}  // namespace maze
