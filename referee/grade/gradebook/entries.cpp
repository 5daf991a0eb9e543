#include "referee/grade/gradebook/entries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "protocol/text.hpp"
#include "referee/grade/gradebook/matching.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

std::string label(const std::string& name, const std::string& id) {
  return printable(id.empty() || id == name ? name : fmt::format("{} ({})", name, id));
}

// Whether the cell holds this grade, give or take the site's rounding.
bool holds(const Gradebook::Row& row, double grade) {
  std::string digits = row.grade;
  std::ranges::replace(digits, ',', '.');
  const std::optional<double> points = parse_number<double>(digits);
  return points && std::abs(*points - grade * row.points / 100) < 0.0051;
}

}  // namespace

Entries::Entries(const Gradebook& gradebook, std::span<Graded> all) : gradebook_(gradebook), all_(all) {
  const RowFinder finder(gradebook);
  // Where only the name tells, namesakes are left for the instructor.
  std::map<std::string, int> namesakes;
  for (const Graded& graded : all) ++namesakes[graded.submission.name];
  for (Graded& graded : all) {
    Enrolment& enrolment = graded.enrolment = {.assignment = gradebook.assignment(),
                                               .tells_lateness = gradebook.tells_lateness()};
    if (gradebook.kind() == Gradebook::Kind::by_name &&
        graded.submission.layout != DownloadLayout::blackboard && namesakes[graded.submission.name] > 1)
      continue;
    for (const std::size_t number : finder.rows_of(graded.submission)) {
      const Gradebook::Row& row = gradebook.rows()[number];
      if (const auto [owner, is_new] = owner_of_row_.emplace(number, &graded); !is_new) {
        throw std::runtime_error(fmt::format("the row of {} fits two submissions, {} and {}; take one out",
                                             label(row.name, row.id), excerpt(owner->second->submission.id),
                                             excerpt(graded.submission.id)));
      }
      enrolment.members.push_back({row.id, row.name});
      enrolment.points = row.points;
      enrolment.is_late |= row.is_late;
    }
  }
}

std::vector<std::string> Entries::submissions_without_row() const {
  std::vector<std::string> labels;
  for (const Graded& graded : all_) {
    if (graded.enrolment.members.empty())
      labels.push_back(label(graded.submission.name, graded.submission.id));
  }
  return labels;
}

std::vector<std::string> Entries::rows_without_submission() const {
  std::vector<std::string> labels;
  for (std::size_t number = 0; const Gradebook::Row& row : gradebook_.rows()) {
    if (!owner_of_row_.contains(number++)) labels.push_back(label(row.name, row.id));
  }
  return labels;
}

std::string Entries::describe_unmatched() const {
  const auto line = [](std::string_view title, const std::vector<std::string>& labels) {
    return labels.empty() ? "" : fmt::format("{}: {}\n", title, fmt::join(labels, "; "));
  };
  return line("Not in the gradebook", submissions_without_row()) +
         line("In the gradebook without a submission, left as they were", rows_without_submission());
}

Entries::Filled Entries::fill(const Scheme& scheme) {
  Filled filled;
  std::map<std::size_t, std::string> points;
  for (const auto& [number, graded] : owner_of_row_) {
    const Gradebook::Row& row = gradebook_.rows()[number];
    const std::optional<double> grade = graded->grade(scheme);
    std::vector<double>& written = graded->grades_written;
    const bool is_ours = std::ranges::any_of(written, [&](double earlier) { return holds(row, earlier); });
    if (grade && (row.grade.empty() || is_ours)) {
      points[number] = grade_text(*grade * row.points / 100);
      if (std::ranges::count(written, *grade) == 0) written.push_back(*grade);
    } else if (!row.grade.empty() && !(grade && holds(row, *grade))) {
      filled.kept.push_back(fmt::format("{} keeps {}{}", label(row.name, row.id), printable(row.grade),
                                        grade ? ", not " + grade_text(*grade * row.points / 100) : ""));
    }
  }
  filled.text = gradebook_.text_with(points);
  return filled;
}

}  // namespace maze
