#include "referee/grade/tables.hpp"

#include <fmt/format.h>

#include "referee/program/languages.hpp"

namespace maze {

Table grades_table(std::span<const Graded> all) {
  Table table{{"id", "name", "grade", "solved", "mazes", "verdict", "time_s", "late", "notes"}};
  for (const Graded& graded : all) {
    const auto& [submission, mark, error] = graded;
    table.rows.push_back(
        {submission.id, submission.name, Figure{graded.error.empty() ? grade_text(mark.grade()) : ""},
         Figure{std::to_string(mark.solved())}, Figure{std::to_string(mark.mazes)}, mark.commonest_verdict(),
         figure(mark.mean_time_s(), 4), submission.is_late ? "yes" : "no", graded.remarks()});
  }
  return table;
}

Table roster_table(std::span<const Graded> all) {
  constexpr std::size_t most_files = 4;
  Table table{{"id", "name", "late", "files", "built as", "notes"}};
  for (const Graded& graded : all) {
    const Submission& submission = graded.submission;
    std::vector<std::string> files;
    for (const auto& [path, digest] : submission.digests) {
      if (files.size() <= most_files) files.push_back(files.size() < most_files ? path.string() : "...");
    }
    std::string build;
    if (const Language* language = language_of(submission.entry)) {
      build = fmt::format("{}: {} {}", language->name,
                          language->compiler.empty() ? language->runtime : language->compiler,
                          submission.entry.string());
    }
    table.rows.push_back({submission.id, submission.name, submission.is_late ? "yes" : "no",
                          fmt::to_string(fmt::join(files, ", ")), build, graded.remarks()});
  }
  return table;
}

Json gradescope_results(const Graded& graded) {
  const Mark& mark = graded.mark;
  const double worth = 100.0 / static_cast<double>(mark.mazes);
  Json tests = Json::array();
  for (std::size_t i = 0; i < mark.mazes; ++i) {
    const Mark::Case* match = i < mark.played.size() ? &mark.played[i] : nullptr;
    tests.push_back(
        {{"name", fmt::format("Maze {}", i + 1)},
         {"score", match != nullptr ? worth * match->credit : 0},
         {"max_score", worth},
         {"output",
          match != nullptr ? fmt::format("{}: {}", name_of(match->verdict), match->message) : "not played"}});
  }
  return {{"score", std::stod(grade_text(mark.grade()))},
          {"output", fmt::format("Solved {} of {} mazes. {}", mark.solved(), mark.mazes, graded.remarks())},
          {"tests", tests}};
}

}  // namespace maze
