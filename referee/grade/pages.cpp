#include "referee/grade/pages.hpp"

#include <fmt/format.h>

#include "embedded/grade.hpp"
#include "referee/grade/marks_folder.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

Json example_view(const Match& example, std::string_view repeat_command) {
  return {{"result", result_view(example.result)},
          {"has_run", example.result.has_run()},
          {"is_solved", example.result.is_solved()},
          {"player", example.result.has_run() ? player_view(*example.state) : Json()},
          {"maze_base64", base64(example.maze->text())},
          {"maze_file", example_maze_file},
          {"command", repeat_command}};
}

Json link_to(const Graded& graded) {
  return {{"page", MarksFolder::feedback_page(graded.submission).native()}, {"name", graded.submission.name}};
}

Json links_to(const std::vector<const Graded*>& group) {
  Json links = Json::array();
  for (const Graded* graded : group) {
    links.push_back(link_to(*graded));
    links.back()["is_first"] = links.size() == 1;
  }
  return links;
}

Json distribution_view(std::span<const Graded> all) {
  std::array<std::size_t, 11> counts{};
  for (const Graded& graded : all)
    ++counts.at(static_cast<std::size_t>(std::clamp(graded.mark.grade() + 0.005, 0.0, 100.0)) / 10);
  Json bars = Json::array();
  for (std::size_t band = 0; band < counts.size(); ++band) {
    bars.push_back({{"count", counts[band]},
                    {"height", 100 * counts[band] / std::max<std::size_t>(1, std::ranges::max(counts))},
                    {"band", fmt::format("{}{}", 10 * band, band < 10 ? "+" : "")}});
  }
  return bars;
}

Json causes_view(std::span<const Graded> all) {
  std::map<std::string_view, std::vector<const Graded*>> causes;
  for (const Graded& graded : all) {
    if (graded.mark.played.empty()) causes["not-run"].push_back(&graded);
    for (const auto& [verdict, count] : graded.mark.verdict_counts()) {
      if (verdict != Verdict::solved) causes[name_of(verdict)].push_back(&graded);
    }
  }
  Json view = Json::array();
  for (const auto& [cause, group] : causes)
    view.push_back(
        {{"cause", cause}, {"count", counted(group.size(), "submission")}, {"links", links_to(group)}});
  return view;
}

}  // namespace

std::string feedback_page(const Graded& graded, std::string_view game, const std::optional<Match>& example,
                          std::string_view repeat_command) {
  const Mark& mark = graded.mark;
  Json cases = Json::array();
  for (const Mark::Case& match : mark.played) {
    cases.push_back(verdict_view(match.verdict));
    cases.back().update({{"number", cases.size()},
                         {"credit", fmt::format("{:.2f}", match.credit)},
                         {"message", match.message}});
  }
  return render_page({fmt::format("{}: {}", graded.submission.name, game),
                      embedded::grade("feedback.mustache"),
                      {{"grade", grade_text(mark.grade())},
                       {"solved", mark.solved()},
                       {"mazes", mark.mazes},
                       {"remarks", graded.remarks()},
                       {"example", example ? example_view(*example, repeat_command) : Json()},
                       {"has_cases", !cases.empty()},
                       {"cases", cases}},
                      embedded::grade("grade.css")});
}

std::vector<std::vector<const Graded*>> identical_groups(std::span<const Graded> all) {
  std::map<std::string_view, std::vector<const Graded*>> by_code;
  for (const Graded& graded : all) {
    if (graded.submission.problem.empty()) by_code[graded.submission.code_digest].push_back(&graded);
  }
  std::vector<std::vector<const Graded*>> groups;
  for (auto& [code, group] : by_code) {
    if (group.size() > 1) groups.push_back(std::move(group));
  }
  return groups;
}

std::string class_page(std::span<const Graded> all, const Plan& plan) {
  Json identical = Json::array();
  std::map<const Graded*, Json> group_numbers;
  for (const auto& group : identical_groups(all)) {
    identical.push_back({{"number", identical.size() + 1}, {"links", links_to(group)}});
    for (const Graded* graded : group) group_numbers[graded] = identical.size();
  }
  Json rows = Json::array();
  double total = 0;
  for (const Graded& graded : all) {
    const auto& [submission, mark, error] = graded;
    total += mark.grade();
    rows.push_back(link_to(graded));
    rows.back().update({{"id", submission.id},
                        {"grade", error.empty() ? grade_text(mark.grade()) : ""},
                        {"solved", mark.solved()},
                        {"verdict", mark.commonest_verdict()},
                        {"time", fmt::format("{:.3f}", mark.mean_time_s())},
                        {"is_late", submission.is_late},
                        {"group", group_numbers[&graded]},
                        {"remarks", graded.remarks()}});
  }
  return render_page({"Grades for " + plan.settings.game->name,
                      embedded::grade("class.mustache"),
                      {{"count", counted(all.size(), "submission")},
                       {"mazes", plan.count},
                       {"source", plan.source()},
                       {"mean", grade_text(total / static_cast<double>(all.size()))},
                       {"distribution", distribution_view(all)},
                       {"causes", causes_view(all)},
                       {"identical", identical},
                       {"rows", rows}},
                      embedded::grade("grade.css"),
                      embedded::grade("sortable.js")});
}

}  // namespace maze
