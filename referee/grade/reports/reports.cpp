#include "referee/grade/reports/reports.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/grade/reports/class_page.hpp"
#include "referee/grade/reports/feedback_page.hpp"
#include "referee/grade/reports/moodle_feedback.hpp"
#include "referee/grade/reports/tables.hpp"
#include "referee/io/escape.hpp"

namespace maze {

std::string write_reports(std::vector<Graded> all, const Plan& plan, const Scheme& scheme,
                          OutputFiles& outputs, const fs::path& out) {
  std::ranges::stable_sort(
      all, {}, [](const Graded& graded) { return std::pair(graded.name(), graded.submission.id); });
  MoodleFeedback for_moodle;
  for (const Graded& graded : all) {
    const std::string page = feedback_page(graded, *plan.settings.game, scheme);
    outputs.write(feedback_file(graded.submission), page);
    for_moodle.add(graded.submission, page);
  }
  const auto write = [&](const char* name, const std::string& content) {
    return printable((out / outputs.write(name, content)).native());
  };
  std::string text = fmt::format("Grades:     {}\n", write("grades.csv", grades_table(all, scheme).csv()));
  text += fmt::format("Class page: {}\n", write("index.html", class_page(all, plan, scheme)));
  text += fmt::format("Feedback:   {}\n", printable((out / "feedback/").native()));
  if (!for_moodle.is_empty())
    text += fmt::format("For Moodle: {}\n", write("moodle-feedback.zip", for_moodle.zip()));
  return text;
}

}  // namespace maze
