#include "referee/match/stderr_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <vector>

#include "referee/core/bot_marks.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

using Lines = std::vector<std::string>;

Lines lines_in(std::string_view text) {
  constexpr std::size_t longest_line = 300;
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  Lines lines;
  while (!text.empty()) {
    std::string line(take_until(text, '\n'));
    if (line.starts_with(mark_command)) continue;
    std::erase(line, '\r');
    lines.push_back(printable_lines(line.substr(0, longest_line)) +
                    (line.size() > longest_line ? "..." : ""));
  }
  return lines;
}

// How often the `period` lines from `first` come again straight away.
std::size_t repeats_of(const Lines& lines, std::size_t first, std::size_t period) {
  std::size_t same = 0;
  while (first + period + same < lines.size() && lines[first + same] == lines[first + period + same]) ++same;
  return same / period;
}

// Functions that call each other repeat several lines at a time.
Lines folded(const Lines& lines) {
  constexpr std::size_t longest_period = 6;
  Lines kept;
  for (std::size_t first = 0; first < lines.size();) {
    std::size_t period = 1;
    while (period <= longest_period && repeats_of(lines, first, period) < 2) ++period;
    if (period > longest_period) {
      kept.push_back(lines[first++]);
      continue;
    }
    const std::size_t repeats = repeats_of(lines, first, period);
    for (std::size_t i = 0; i < period; ++i) kept.push_back(lines[first + i]);
    kept.push_back(period == 1 ? "[that line repeats]" : fmt::format("[those {} lines repeat]", period));
    first += period * (repeats + 1);
  }
  return kept;
}

// As in "KeyError: 3" or "json.decoder.JSONDecodeError: ...".
bool is_exception(std::string_view line) {
  const std::string_view name = line.substr(0, line.find_first_of(": "));
  const bool is_alone = name.size() == line.size() || line[name.size()] == ':' || contains(line, " [ERR_");
  return is_alone && (name.ends_with("Error") || name.ends_with("Exception"));
}

// The first frame of a sanitizer's report that is in the program's own code, as in "#3 0x55d in main
// bot.c:7".
std::string own_place_in(const Lines& lines) {
  for (const std::string& line : lines) {
    const std::string_view place = std::string_view(line).substr(line.rfind(' ') + 1);
    const bool is_own = contains(place, ":") && !place.starts_with('/') && !place.starts_with("../");
    if (line.starts_with("    #") && is_own) return std::string(place);
  }
  return "";
}

}  // namespace

std::string abridge_stderr(std::string_view text) {
  constexpr std::ptrdiff_t first_lines = 8;
  constexpr std::ptrdiff_t last_lines = 12;
  // What follows is a map of memory, and its legend.
  Lines lines = folded(lines_in(text.substr(0, text.find("Shadow bytes around"))));
  if (std::ssize(lines) > first_lines + last_lines + 1)
    lines.insert(lines.erase(lines.begin() + first_lines, lines.end() - last_lines), "[...]");
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::string cause_in_stderr(std::string_view text) {
  const Lines lines = lines_in(text);
  for (const char* sign : {"runtime error:", "SUMMARY: ", "Exception in thread", "what():", "Assertion `",
                           "panicked at", "terminate called"}) {
    const auto line =
        std::ranges::find_if(lines, [&](const std::string& one) { return contains(one, sign); });
    if (line == lines.end()) continue;
    // Rust and Python's threads give the reason further down.
    if (line->starts_with("Exception in thread") && line->ends_with(':')) break;
    const std::string place = line->starts_with("SUMMARY: ") ? own_place_in(lines) : "";
    const std::vector<std::string_view> words = words_in(*line);
    if (!contains(*line, place) && words.size() > 3)
      return fmt::format("{} at {}", fmt::join(std::span<const std::string_view>(words).first(3), " "),
                         place);
    const bool goes_on = line->ends_with(':') && std::next(line) != lines.end();
    return std::string(trimmed(*line)) + (goes_on ? ' ' + *std::next(line) : "");
  }
  const auto last = std::find_if(lines.rbegin(), lines.rend(), is_exception);
  return last == lines.rend() ? "" : *last;
}

}  // namespace maze
