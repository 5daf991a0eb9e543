#include "referee/grade/graded.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "referee/io/escape.hpp"

namespace maze {

std::string Graded::name() const {
  const bool is_one_person = enrolment.members.size() == 1 && !enrolment.members.front().name.empty();
  return is_one_person ? enrolment.members.front().name : submission.name;
}

std::optional<double> Graded::grade(const Scheme& scheme) const {
  if (by_instructor.grade) return by_instructor.grade;
  if (mark.played.empty()) return std::nullopt;
  return std::round(scheme.earned(mark) * (100 - late_penalty(scheme))) / 100;
}

std::optional<double> Graded::listed_grade(const Scheme& scheme) const {
  return submission.error.empty() ? grade(scheme).value_or(0) : grade(scheme);
}

double Graded::full_points(const Scheme& scheme) const {
  return enrolment.members.empty() ? scheme.options().points.value_or(100) : enrolment.points;
}

std::optional<double> Graded::points(const Scheme& scheme) const {
  const std::optional<double> out_of_100 = grade(scheme);
  return out_of_100 ? std::optional(*out_of_100 * full_points(scheme) / 100) : std::nullopt;
}

double Graded::late_penalty(const Scheme& scheme) const {
  return is_late() && !by_instructor.grade ? scheme.options().late_penalty.value_or(0) : 0;
}

std::string Graded::remarks() const {
  std::vector<std::string> parts;
  if (by_instructor.grade) parts.emplace_back("the instructor gave this grade");
  if (!by_instructor.note.empty()) parts.push_back(by_instructor.note);
  if (!submission.error.empty()) parts.push_back("not graded, because " + submission.error);
  if (!submission.problem.empty()) parts.push_back("not run, because " + submission.problem);
  if (mark.programs > 1)
    parts.push_back(
        fmt::format("graded {}, the best of {} programs", excerpt(mark.main_file), mark.programs));
  if (!mark.why_stopped.empty()) parts.push_back(mark.why_stopped);
  parts.insert(parts.end(), submission.notes.begin(), submission.notes.end());
  return fmt::to_string(fmt::join(parts, "; "));
}

std::string grade_text(std::optional<double> grade) {
  return grade ? fmt::format("{}", std::round(*grade * 100) / 100) : "";
}

}  // namespace maze
