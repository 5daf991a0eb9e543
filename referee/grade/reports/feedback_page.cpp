#include "referee/grade/reports/feedback_page.hpp"

#include <fmt/format.h>

#include "embedded/grade.hpp"
#include "referee/grade/download/names.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

Json groups_view(const Graded& graded, const Scheme& scheme) {
  Json groups = Json::array();
  for (const Scheme::GroupScore& score : scheme.by_group(graded.mark)) {
    const double worth = score.share * graded.full_points(scheme);
    groups.push_back({{"name", score.name},
                      {"solved", score.solved},
                      {"cases", score.cases},
                      {"earned", grade_text(score.mean_credit * worth)},
                      {"worth", grade_text(worth)}});
  }
  return groups;
}

Json cases_view(const Mark& mark, const Scheme& scheme) {
  Json cases = Json::array();
  for (const Mark::Case& match : mark.played) {
    Json view = verdict_view(match.verdict);
    view.update({{"number", cases.size() + 1},
                 {"group", scheme.group_of(cases.size())},
                 {"credit", fmt::format("{:.2f}", match.credit)},
                 {"reason", match.reason}});
    cases.push_back(std::move(view));
  }
  return cases;
}

Json examples_view(Json examples) {
  for (Json& example : examples) example["maze"] = base64(example.value("maze", ""));
  return examples;
}

}  // namespace

fs::path feedback_file(const Submission& submission) {
  return "feedback/" + slug_of(submission.id) + ".html";
}

std::string feedback_page(const Graded& graded, const Game& game, const Scheme& scheme) {
  const Mark& mark = graded.mark;
  const double penalty = graded.late_penalty(scheme);
  const std::string& assignment = graded.enrolment.assignment;
  // Our own failure is the instructor's business, and may name their files.
  Graded shown{graded.submission, mark, {}, {}, graded.by_instructor};
  if (!shown.submission.error.empty()) shown.submission.error = "of a fault on the grading machine";
  return render_page({fmt::format("{}: {}", graded.name(), assignment.empty() ? game.name : assignment),
                      embedded::grade("feedback.mustache"),
                      {{"grade", grade_text(graded.points(scheme))},
                       {"points", grade_text(graded.full_points(scheme))},
                       {"late_penalty", penalty > 0 ? grade_text(penalty) : ""},
                       {"has_cases", !mark.played.empty()},
                       {"solved", mark.count(Verdict::solved)},
                       {"mazes", mark.mazes},
                       {"remarks", shown.remarks()},
                       {"credit_rule", game.credit_rule},
                       {"groups", groups_view(graded, scheme)},
                       {"examples", examples_view(graded.examples)},
                       {"cases", cases_view(mark, scheme)}},
                      embedded::grade("grade.css")});
}

}  // namespace maze
