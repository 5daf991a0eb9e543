#include "referee/grade/reports/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "referee/program/languages.hpp"

namespace maze {
namespace {

std::string first_few(std::vector<std::string> names) {
  constexpr std::size_t most = 4;
  if (names.size() > most) {
    names.resize(most);
    names.emplace_back("...");
  }
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::string notes_on(const Graded& graded) {
  std::vector<Mark::Failure> failures = graded.mark.failures();
  std::stable_partition(failures.begin(), failures.end(),
                        [](const Mark::Failure& one) { return one.first_reason != secret_reason; });
  std::string notes = graded.remarks();
  if (!failures.empty()) notes += (notes.empty() ? "" : "; ") + failures.front().first_reason;
  return notes;
}

Table grades_table(std::span<const Graded> all, const Scheme& scheme) {
  Table table{
      {"id", "name", "grade", "solved", "mazes", "verdict", "time_s", "late", "notes", "main", "points"}};
  for (const Graded& graded : all) {
    const Mark& mark = graded.mark;
    table.rows.push_back(
        {graded.submission.id, graded.name(), Figure{grade_text(graded.listed_grade(scheme))},
         Figure{std::to_string(mark.count(Verdict::solved))}, Figure{std::to_string(mark.mazes)},
         mark.verdict(), figure(mark.mean_time_s(), 4), graded.is_late() ? "yes" : "no", notes_on(graded),
         mark.main_file, Figure{grade_text(graded.points(scheme))}});
  }
  return table;
}

Json grades_json(std::span<const Graded> all, const Scheme& scheme) {
  Json json = Json::array();
  for (const Graded& graded : all) {
    json.push_back({{"id", graded.submission.id},
                    {"name", graded.name()},
                    {"grade", or_null(graded.listed_grade(scheme))},
                    {"solved", graded.mark.count(Verdict::solved)},
                    {"verdict", graded.mark.verdict()},
                    {"time_s", graded.mark.mean_time_s()},
                    {"late", graded.is_late()},
                    {"main", graded.mark.main_file}});
  }
  return json;
}

Table roster_table(std::span<const Graded> all, std::span<const std::vector<std::string>> programs) {
  Table table{{"id", "name", "late", "files", "programs", "notes"}};
  for (const Graded& graded : all) {
    std::vector<std::string> files;
    for (const auto& [path, digest] : graded.submission.digests) files.push_back(path);
    table.rows.push_back({graded.submission.id, graded.name(), graded.is_late() ? "yes" : "no",
                          first_few(files), first_few(programs[table.rows.size()]), graded.remarks()});
  }
  return table;
}

Json roster_json(std::span<const Graded> all, std::span<const std::vector<std::string>> programs) {
  Json json = Json::array();
  for (const Graded& graded : all) {
    const std::vector<std::string>& mains = programs[json.size()];
    const std::string likeliest = mains.empty() ? "" : mains.front();
    const Language* language = language_of(likeliest);
    json.push_back({{"id", graded.submission.id},
                    {"name", graded.name()},
                    {"late", graded.is_late()},
                    {"language", language != nullptr ? language->name : ""},
                    {"main", likeliest},
                    {"programs", mains},
                    {"notes", graded.remarks()}});
  }
  return json;
}

}  // namespace maze
