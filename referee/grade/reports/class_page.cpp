#include "referee/grade/reports/class_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "embedded/grade.hpp"
#include "referee/grade/reports/feedback_page.hpp"
#include "referee/grade/reports/tables.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

using Students = std::vector<const Graded*>;

Json link_to(const Graded& graded) {
  return {{"page", feedback_file(graded.submission).native()}, {"name", graded.name()}};
}

Json links_to(const Students& group) {
  Json links = Json::array();
  for (const Graded* graded : group) {
    links.push_back(link_to(*graded));
    links.back()["is_first"] = links.size() == 1;
  }
  return links;
}

Json distribution_view(const std::vector<double>& grades) {
  std::array<std::size_t, 11> counts{};
  for (const double grade : grades) ++counts.at(static_cast<std::size_t>(grade) / 10);
  Json bars = Json::array();
  for (std::size_t band = 0; band < counts.size(); ++band) {
    bars.push_back({{"count", counts[band]},
                    {"height", 100 * counts[band] / std::max<std::size_t>(1, std::ranges::max(counts))},
                    {"band", fmt::format("{}{}", 10 * band, band < 10 ? "+" : "")}});
  }
  return bars;
}

// The cause that most students share comes first.
Json causes_view(std::span<const Graded> all) {
  constexpr std::size_t most_for_one_student = 3;
  std::map<std::pair<std::string, std::string>, Students> by_cause;
  for (const Graded& graded : all) {
    if (graded.mark.played.empty()) by_cause[{"not-run", ""}].push_back(&graded);
    std::vector<Mark::Failure> failures = graded.mark.failures();
    failures.resize(std::min(failures.size(), most_for_one_student));
    for (const Mark::Failure& failure : failures)
      by_cause[{std::string(name_of(failure.verdict)), failure.cause}].push_back(&graded);
  }
  std::multimap<std::size_t, Json, std::greater<>> by_count;
  for (const auto& [cause, group] : by_cause) {
    by_count.emplace(group.size(), Json{{"verdict", cause.first},
                                        {"cause", cause.second},
                                        {"count", counted(group.size(), "submission")},
                                        {"links", links_to(group)}});
  }
  Json view = Json::array();
  for (const auto& [count, cause] : by_count) view.push_back(cause);
  return view;
}

}  // namespace

std::vector<Students> identical_groups(std::span<const Graded> all) {
  std::map<std::string_view, Students> by_code;
  for (const Graded& graded : all) {
    if (!graded.mark.played.empty()) by_code[graded.submission.code_digest].push_back(&graded);
  }
  std::vector<Students> groups;
  for (auto& [code, group] : by_code) {
    if (group.size() > 1) groups.push_back(std::move(group));
  }
  return groups;
}

std::string class_page(std::span<const Graded> all, const Plan& plan, const Scheme& scheme) {
  Json identical = Json::array();
  std::map<const Graded*, Json> group_numbers;
  for (const auto& group : identical_groups(all)) {
    identical.push_back({{"number", identical.size() + 1}, {"links", links_to(group)}});
    for (const Graded* graded : group) group_numbers[graded] = identical.size();
  }
  Json rows = Json::array();
  std::vector<double> grades;
  for (const Graded& graded : all) {
    const std::optional<double> grade = graded.grade(scheme);
    if (grade) grades.push_back(*grade);
    rows.push_back(link_to(graded));
    rows.back().update({{"id", graded.submission.id},
                        {"grade", grade_text(grade)},
                        {"solved", graded.mark.count(Verdict::solved)},
                        {"verdict", graded.mark.verdict()},
                        {"time", fmt::format("{:.3f}", graded.mark.mean_time_s())},
                        {"is_late", graded.is_late()},
                        {"group", group_numbers[&graded]},
                        {"remarks", notes_on(graded)}});
  }
  const double mean = std::reduce(grades.begin(), grades.end()) /
                      static_cast<double>(std::max<std::size_t>(1, grades.size()));
  return render_page({"Grades for " + plan.settings.game->name,
                      embedded::grade("class.mustache"),
                      {{"count", counted(all.size(), "submission")},
                       {"mazes", plan.count},
                       {"source", plan.source()},
                       {"graded", grades.size()},
                       {"mean", grade_text(mean)},
                       {"distribution", distribution_view(grades)},
                       {"causes", causes_view(all)},
                       {"identical", identical},
                       {"rows", rows}},
                      embedded::grade("grade.css"),
                      embedded::grade("sortable.js")});
}

}  // namespace maze
