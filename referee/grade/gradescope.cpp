#include "referee/grade/gradescope.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/core/conversation.hpp"
#include "referee/grade/fresh_examples.hpp"

namespace maze {
namespace {

using namespace std::chrono_literals;

std::string describe_example(const Json& view) {
  const Json& result = view.at("result");
  std::string text = fmt::format("{}: {}\n", result.value("verdict_name", ""), result.value("message", ""));
  if (const std::string stderr_text = result.value("stderr", ""); !stderr_text.empty())
    text += "stderr:\n" + stderr_text + '\n';
  if (!view.contains("maze")) return text;
  if (view.contains("answer")) return text + "\nThe input was:\n" + abridged(view.value("maze", ""));
  return text + fmt::format("\nTo repeat it, save the lines below as {} and run\n    {}\n\n{}",
                            view.value("maze_file", ""), view.value("command", ""), view.value("maze", ""));
}

Json tests_of(const Graded& graded, const Scheme& scheme) {
  const Mark& mark = graded.mark;
  Json tests = Json::array();
  for (std::size_t index = 0; index < mark.mazes; ++index) {
    const Mark::Case* match = index < mark.played.size() ? &mark.played[index] : nullptr;
    const double worth = scheme.share_of(index) * graded.full_points(scheme);
    tests.push_back({{"name", fmt::format("Maze {} ({})", index + 1, scheme.group_of(index))},
                     {"score", match != nullptr ? worth * match->credit : 0},
                     {"max_score", worth},
                     {"output", match != nullptr ? name_of(match->verdict) : "not played"},
                     {"output_format", "text"}});
  }
  return tests;
}

std::string summary_of(const Graded& graded, const Game& game) {
  const Mark& mark = graded.mark;
  std::string text =
      fmt::format("Solved {} of {} mazes. {}\n", mark.count(Verdict::solved), mark.mazes, game.credit_rule);
  if (!graded.remarks().empty()) text += "Note: " + graded.remarks() + '\n';
  if (mark.failures().empty()) return text;
  text += graded.examples.empty()
              ? "\nThe graded mazes are not shown, and no other maze brought out the same failure.\n"
              : "\nThe graded mazes are not shown. Here is the same on others.\n";
  for (const Json& example : graded.examples) text += '\n' + describe_example(example);
  return text;
}

Json results_with(double score, const std::string& output) {
  return {{"score", std::stod(grade_text(score))},
          {"output", output},
          {"output_format", "text"},
          {"test_output_format", "text"},
          {"stdout_visibility", "hidden"}};
}

}  // namespace

Json gradescope_failure(std::string_view why) {
  return results_with(
      0, fmt::format("This is not your grade. The autograder failed; please tell your instructor: {}", why));
}

Json grade_for_gradescope(Worker& worker, Builder& builder, const Plan& plan, const Scheme& scheme,
                          const ExampleWriter& examples, Graded& graded) {
  const auto start = std::chrono::steady_clock::now();
  graded.mark = {plan.count};
  std::vector<Attempt> candidates = find_candidates(worker, builder, graded, plan.count);
  if (!graded.submission.error.empty()) throw CannotJudge(graded.submission.error);
  if (!candidates.empty()) {
    TimeBudget budget{220, start + 480s};
    const Attempt& best =
        best_candidate(worker, candidates, plan.all_mazes(), plan.settings.limits, scheme, budget);
    graded.mark = best.mark();
    graded.mark.programs = candidates.size();
    if (graded.mark.played.size() < plan.count && graded.mark.why_stopped.empty())
      graded.mark.why_stopped =
          fmt::format("the time for grading ran out after {} mazes", graded.mark.played.size());
    std::set<Verdict> verdicts;
    for (const Mark::Failure& failure : graded.mark.failures()) verdicts.insert(failure.verdict);
    add_fresh_examples(worker, best.bot(), plan.settings, verdicts, examples, {25, start + 540s}, graded);
  }
  Json results = results_with(scheme.earned(graded.mark) * graded.full_points(scheme) / 100,
                              summary_of(graded, *plan.settings.game));
  results["tests"] = tests_of(graded, scheme);
  return results;
}

}  // namespace maze
