#include "referee/grade/mark.hpp"

#include <fmt/format.h>

#include <cmath>

#include "referee/io/escape.hpp"

namespace maze {

double Mark::grade() const {
  double credit = 0;
  for (const Case& match : played) credit += match.credit;
  return mazes == 0 ? 0 : 100 * credit / static_cast<double>(mazes);
}

double Mark::mean_time_s() const {
  double total = 0;
  for (const Case& match : played) total += match.time_s;
  return played.empty() ? 0 : total / static_cast<double>(played.size());
}

std::map<Verdict, std::size_t> Mark::verdict_counts() const {
  std::map<Verdict, std::size_t> counts;
  for (const Case& match : played) ++counts[match.verdict];
  return counts;
}

std::string Mark::commonest_verdict() const {
  if (played.empty()) return "not-run";
  const auto counts = verdict_counts();
  return std::string(
      name_of(std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first));
}

std::string Graded::remarks() const {
  std::vector<std::string> parts = submission.notes;
  if (!submission.problem.empty()) parts.insert(parts.begin(), "not run, because " + submission.problem);
  if (!error.empty()) parts.insert(parts.begin(), "not graded, because " + error);
  if (!mark.played.empty() && mark.played.size() < mark.mazes) {
    const Mark::Case& last = mark.played.back();
    parts.push_back(last.verdict == Verdict::timeout
                        ? fmt::format("stopped after {} timeouts in a row", mark.played.size())
                        : last.message);
  }
  if (mark.played.size() == mark.mazes && mark.mazes > 0 && mark.grade() == 0) {
    parts.push_back(fmt::format("{} earned nothing; first: {}", printable(submission.entry.native()),
                                mark.played.front().message));
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

std::string grade_text(double grade) { return fmt::format("{}", std::round(grade * 100) / 100); }

}  // namespace maze
