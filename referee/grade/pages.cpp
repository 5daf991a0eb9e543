#include "referee/grade/pages.hpp"

#include <fmt/format.h>

#include "embedded/grade.hpp"
#include "referee/grade/marks_folder.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

std::string example_html(const Match& example, std::string_view repeat_command) {
  if (!example.result.has_run()) return result_html(example.result);
  const std::string maze = example.maze->text();
  const std::span bytes(reinterpret_cast<const unsigned char*>(maze.data()), maze.size());
  return fill(
      embedded::grade("example.html"),
      fmt::arg("heading",
               example.result.is_solved() ? "A maze that could go better" : "The smallest maze that failed"),
      fmt::arg("result", result_html(example.result)), fmt::arg("player", player_html(*example.state)),
      fmt::arg("maze_url", fmt::format("data:text/plain;charset=utf-8,%{:02x}", fmt::join(bytes, "%"))),
      fmt::arg("maze_file", example_maze_file), fmt::arg("command", markup_text(repeat_command)));
}

std::string link_to(const Graded& graded) {
  return fmt::format("<a href=\"{}\">{}</a>", MarksFolder::feedback_page(graded.submission).string(),
                     markup_text(graded.submission.name));
}

std::string links_to(const std::vector<const Graded*>& group) {
  std::string links;
  for (const Graded* graded : group) links += (links.empty() ? "" : ", ") + link_to(*graded);
  return links;
}

std::string distribution_html(std::span<const Graded> all) {
  std::array<std::size_t, 11> counts{};
  for (const Graded& graded : all)
    ++counts.at(static_cast<std::size_t>(std::clamp(graded.mark.grade() + 0.005, 0.0, 100.0)) / 10);
  std::string bars;
  for (std::size_t band = 0; band < counts.size(); ++band) {
    bars += fmt::format("<div><span>{}</span><i style=\"height:{}px\"></i><small>{}{}</small></div>",
                        counts[band], 100 * counts[band] / std::max<std::size_t>(1, std::ranges::max(counts)),
                        10 * band, band < 10 ? "+" : "");
  }
  return bars;
}

std::string causes_html(std::span<const Graded> all) {
  std::map<std::string_view, std::vector<const Graded*>> causes;
  for (const Graded& graded : all) {
    if (graded.mark.played.empty()) causes["not-run"].push_back(&graded);
    for (const auto& [verdict, count] : graded.mark.verdict_counts()) {
      if (verdict != Verdict::solved) causes[name_of(verdict)].push_back(&graded);
    }
  }
  std::string html;
  for (const auto& [cause, group] : causes) {
    html += fmt::format("<details><summary><span class=\"verdict\">{}</span> {}</summary><p>{}</p></details>",
                        cause, counted(std::ssize(group), "submission"), links_to(group));
  }
  return html.empty() ? "<p>None.</p>" : html;
}

}  // namespace

std::string feedback_page(const Graded& graded, std::string_view game, const std::optional<Match>& example,
                          std::string_view repeat_command) {
  const Mark& mark = graded.mark;
  std::string rows;
  for (std::size_t i = 0; i < mark.played.size(); ++i) {
    const Mark::Case& match = mark.played[i];
    rows += fmt::format("<tr><td class=\"number\">{}<td>{}<td class=\"number\">{:.2f}<td>{}", i + 1,
                        verdict_html(match.verdict), match.credit, markup_text(match.message));
  }
  const std::string title = fmt::format("{}: {}", graded.submission.name, game);
  return html_page(title,
                   fill(embedded::grade("feedback.html"), fmt::arg("title", markup_text(title)),
                        fmt::arg("grade", grade_text(mark.grade())), fmt::arg("solved", mark.solved()),
                        fmt::arg("mazes", mark.mazes), fmt::arg("remarks", markup_text(graded.remarks())),
                        fmt::arg("example", example ? example_html(*example, repeat_command) : ""),
                        fmt::arg("hidden", rows.empty() ? "hidden" : ""), fmt::arg("rows", rows)),
                   embedded::grade("grade.css"));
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
  std::string identical;
  std::map<const Graded*, std::string> flags;
  int number = 0;
  for (const auto& group : identical_groups(all)) {
    identical += fmt::format("<p><b>Group {}:</b> {}</p>", ++number, links_to(group));
    for (const Graded* graded : group) flags[graded] = fmt::format("<b>identical (group {})</b> ", number);
  }
  std::string rows;
  double total = 0;
  for (const Graded& graded : all) {
    const auto& [submission, mark, error] = graded;
    total += mark.grade();
    rows += fmt::format(
        "<tr><td>{}<td>{}<td class=\"number\">{}<td class=\"number\">{}<td class=\"word\">{}<td "
        "class=\"number\">{:.3f}<td>{}<td>{}{}",
        link_to(graded), markup_text(submission.id), error.empty() ? grade_text(mark.grade()) : "",
        mark.solved(), mark.commonest_verdict(), mark.mean_time_s(), submission.is_late ? "late" : "",
        flags[&graded], markup_text(graded.remarks()));
  }
  const std::string title = fmt::format("Grades for {}", plan.settings.game->name);
  return html_page(
      title,
      fill(embedded::grade("class.html"), fmt::arg("title", title),
           fmt::arg("count", counted(std::ssize(all), "submission")), fmt::arg("mazes", plan.count),
           fmt::arg("seed", plan.seed), fmt::arg("mean", grade_text(total / static_cast<double>(all.size()))),
           fmt::arg("distribution", distribution_html(all)), fmt::arg("causes", causes_html(all)),
           fmt::arg("identical", identical.empty() ? "<p>None.</p>" : identical), fmt::arg("rows", rows)) +
          script_html(embedded::grade("sortable.js")),
      embedded::grade("grade.css"));
}

}  // namespace maze
