#include "referee/grade/reason.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <vector>

#include "protocol/text.hpp"

namespace maze {
namespace {

constexpr std::size_t longest_line = 400;

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_until(text, '\n').substr(0, longest_line));
  return lines;
}

// The linker's last word, "error: ld returned 1 exit status", comes after what went wrong.
std::string_view first_error(const std::vector<std::string_view>& lines) {
  for (const std::string_view line : lines) {
    for (const std::string_view sign : {"undefined reference", "multiple definition"}) {
      if (contains(line, sign)) return line.substr(line.find(sign));
    }
    if (contains(line, "error:") || contains(line, "error[")) return line;
  }
  return lines.front();
}

}  // namespace

std::string reason_for(const Result& result) {
  const std::vector<std::string_view> lines = lines_in(result.message);
  if (lines.empty()) return "";
  if (result.verdict == Verdict::build_error) return std::string(first_error(lines));
  std::string reason(lines.front());
  if (is_about_running(result.verdict)) return reason;
  for (std::string_view line : lines) {
    if (consume(line, "expected:")) reason += fmt::format(": expected {}", trimmed(line));
    if (consume(line, "got:")) reason += fmt::format(", got {}", trimmed(line));
  }
  return reason;
}

std::string cause_in(Verdict verdict, const std::string& reason) {
  constexpr std::array with_a_cause{Verdict::wrong_answer, Verdict::bad_output,  Verdict::unfinished,
                                    Verdict::crash,        Verdict::build_error, Verdict::rejected};
  if (std::ranges::count(with_a_cause, verdict) == 0) return "";
  std::string_view cause = reason;
  for (const std::string_view start : {": expected ", ": error"}) {
    if (contains(cause, start)) cause.remove_prefix(cause.find(start) + 2);
  }
  static const std::regex number(R"(\b\d+\b)");
  return std::regex_replace(std::string(cause), number, "N");
}

}  // namespace maze
