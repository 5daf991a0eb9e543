#include "referee/match/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "protocol/text.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

// How many lines the bot's last ones repeat in, or zero.
std::size_t period_of_last_lines(const GameState& state) {
  constexpr std::size_t most_lines = 4000;
  std::deque<std::size_t> hashes;
  std::size_t lines = 0;
  state.write_transcript([&](std::string_view line) {
    hashes.push_back(std::hash<std::string_view>()(line));
    if (++lines > most_lines) hashes.pop_front();
  });
  const std::ptrdiff_t window = std::min(std::ssize(hashes), static_cast<std::ptrdiff_t>(lines / 2));
  for (std::ptrdiff_t period = 1; window >= 20 && 3 * period <= window; ++period) {
    if (std::equal(hashes.end() - window + period, hashes.end(), hashes.end() - window)) return period;
  }
  return 0;
}

}  // namespace

std::string advice_on_circles(const Result& result, const GameState& state) {
  // A long corridor makes a bot repeat itself too.
  const bool has_gone_far = result.metrics.moves > 3 * result.metrics.best_moves.value_or(0);
  const std::size_t period =
      result.verdict == Verdict::timeout && has_gone_far ? period_of_last_lines(state) : 0;
  if (period == 0) return "";
  return fmt::format("\nIt was going round in circles, printing the same {} over and over.",
                     period == 1 ? "line" : counted(period, "line"));
}

std::string advice_on_printing(const Result& result, const Bot& bot) {
  if (result.verdict != Verdict::bad_output) return "";
  for (const std::string& prompt : bot.prompts) {
    const std::string shown = printable(trimmed(prompt));
    if (!shown.empty() && contains(result.message, '`' + shown))
      return fmt::format(
          "\nThe prompt in input(\"{}\") goes to stdout, where the referee reads it as a move. Use input().",
          printable(prompt));
  }
  return bot.is_without_sys ? "\nUnder the contest rules, logging.warning(...) is a way to write to stderr."
                            : "";
}

std::string take_python_stack(std::string& stderr_text) {
  constexpr int most_frames = 6;
  const auto start = stderr_text.rfind("Fatal Python error: Aborted");
  if (start == std::string::npos) return "";
  const std::string dump = stderr_text.substr(start);
  stderr_text.erase(start);

  std::string text;
  std::string_view rest = std::string_view(dump).substr(std::min(dump.find("Current thread"), dump.size()));
  take_until(rest, '\n');
  for (int frames = 0; frames < most_frames && consume(rest, "  File \""); ++frames) {
    std::string_view line = take_until(rest, '\n');
    const std::string_view path = take_until(line, '"');
    text +=
        fmt::format("\n  {}{}", printable(path.substr(path.rfind('/') + 1)), printable(line.substr(0, 200)));
  }
  return text.empty() ? "" : "\nIt was here, innermost call first:" + text;
}

}  // namespace maze
