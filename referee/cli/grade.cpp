#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "referee/cli/grade_inputs.hpp"
#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/grade/gradebook/entries.hpp"
#include "referee/grade/grader.hpp"
#include "referee/grade/reports/class_page.hpp"
#include "referee/grade/reports/reports.hpp"
#include "referee/grade/reports/tables.hpp"
#include "referee/io/escape.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

// Namesakes in two sections stay apart, even if each section is graded by itself.
void add_section_to_namesakes(std::vector<Graded>& all, const MarksFolder& folder) {
  for (Graded& graded : all) {
    Submission& submission = graded.submission;
    if (submission.section.empty()) continue;
    const std::string long_id = submission.section + '/' + submission.id;
    const std::optional<Record> earlier = folder.record_of(submission.id);
    const std::string section = earlier ? earlier->graded.submission.section : "";
    if (folder.record_of(long_id) || (!section.empty() && section != submission.section))
      submission.name = submission.id = long_id;
  }
}

// Adds the rest of the class after those in the download, and all that the folder knows of each.
void add_from_folder(std::vector<Graded>& all, const MarksFolder& folder) {
  std::ranges::move(folder.others_than(all), std::back_inserter(all));
  std::map<std::string, Override> overrides = folder.overrides();
  for (Graded& graded : all) {
    History history = folder.history_of(graded.submission.id);
    graded.enrolment = std::move(history.enrolment);
    graded.grades_written = std::move(history.grades_written);
    if (auto row = overrides.extract(graded.submission.id)) graded.by_instructor = row.mapped();
  }
  if (!overrides.empty()) {
    throw std::runtime_error(fmt::format(
        "overrides.csv names {}, which is no submission's id; grades.csv and --dry-run list the ids",
        excerpt(overrides.begin()->first)));
  }
}

void require_known_lateness(std::span<const Graded> all, const Scheme& scheme) {
  const auto is_known = [](const Graded& graded) {
    return graded.submission.layout == DownloadLayout::canvas || graded.enrolment.tells_lateness;
  };
  if (scheme.options().late_penalty.value_or(0) == 0 || std::ranges::all_of(all, is_known)) return;
  throw std::invalid_argument(
      "--late-penalty needs to know who was late: only a download from Canvas tells, or Moodle's grading "
      "worksheet as --gradebook");
}

std::string titled_list(std::string_view title, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : fmt::format("{}:\n  {}\n", title, fmt::join(lines, "\n  "));
}

// A case that nobody solves may have a wrong answer file, or too short a time limit.
std::vector<std::string> cases_that_nobody_solved(std::span<const Graded> all, const Plan& plan) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> lines;
  for (std::size_t index = 0;
       plan.folder && all.size() > 1 && index < plan.count && lines.size() < most_named; ++index) {
    const auto solves_it = [&](const Graded& graded) {
      return index < graded.mark.played.size() && graded.mark.played[index].verdict == Verdict::solved;
    };
    if (std::ranges::none_of(all, solves_it)) lines.push_back("nobody solved " + plan.name(index));
  }
  return lines;
}

std::vector<std::string> worth_a_look(std::span<const Graded> all, const Plan& plan) {
  std::vector<std::string> lines = cases_that_nobody_solved(all, plan);
  for (const Graded& graded : all) {
    const bool has_earned_nothing =
        !graded.mark.played.empty() && graded.mark.total_credit() == 0 && !graded.by_instructor.grade;
    const std::string notes = has_earned_nothing ? "earned nothing: " + notes_on(graded) : graded.remarks();
    if (!notes.empty()) lines.push_back(printable(graded.name() + ": " + notes));
  }
  if (const auto groups = identical_groups(all); !groups.empty())
    lines.push_back(counted(groups.size(), "group") + " of identical submissions; the class page lists them");
  return lines;
}

std::vector<std::string> changed_grades(std::span<const Graded> all, const MarksFolder& folder,
                                        const Scheme& scheme) {
  std::vector<std::string> lines;
  for (const Graded& graded : all) {
    const std::string before = folder.history_of(graded.submission.id).last_grade;
    const std::string now = grade_text(graded.listed_grade(scheme));
    if (!before.empty() && before != now)
      lines.push_back(
          fmt::format("{}: {} is now {}", printable(graded.name()), before, now.empty() ? "blank" : now));
  }
  return lines;
}

int grade_class(const Options& options, const fs::path& out) {
  if (is_same_file(out, options.arguments[0]))
    throw std::invalid_argument("--out must not be the folder of submissions");
  Plan plan = grading_plan(options);
  const std::optional<Gradebook> gradebook = load_gradebook(options);
  Supervisor supervisor;
  Builder builder(grading_build_options(options));
  std::vector<Graded> all = collect_submissions(options, gradebook, supervisor);
  const std::size_t downloaded = all.size();
  const DownloadLayout layout = all.front().submission.layout;
  if (!options.json) print(announce(layout) + '\n');

  MarksFolder folder(out);
  if (!options.seed && !plan.folder) plan.seed = folder.recorded_seed().value_or(plan.seed);
  const Scheme scheme(plan, folder.with_recorded(options.scheme));
  folder.adopt(identity_of(plan, options.build));
  add_section_to_namesakes(all, folder);
  add_from_folder(all, folder);
  std::optional<Entries> entries;
  if (gradebook) entries.emplace(*gradebook, all);
  const std::span<Graded> present = std::span(all).first(downloaded);
  require_known_lateness(present, scheme);

  const int jobs = usable_jobs(supervisor, options.jobs, options.settings.limits);
  const std::size_t judged =
      Grader{builder, plan, scheme, folder, example_writer(options, supervisor)}.mark_all(supervisor, jobs,
                                                                                          present);
  const std::vector<std::string> changed = changed_grades(all, folder, scheme);
  const Entries::Filled filled = entries ? entries->fill(scheme) : Entries::Filled();
  folder.remember(all, scheme);

  Json json{{"layout", name_of(layout)},
            {"seed", plan.seed},
            {"judged", judged},
            {"changed", changed},
            {"submissions", grades_json(all, scheme)}};
  std::string text = fmt::format("Graded {} on {}, {}: {} judged now.\n", counted(all.size(), "submission"),
                                 counted(plan.count, "maze"), plan.source(), judged);
  text += titled_list("Worth a look", worth_a_look(all, plan)) + titled_list("Grades that changed", changed);
  text += write_reports(all, plan, scheme, folder.outputs(), out);
  if (entries && gradebook) {
    const fs::path file = out / folder.outputs().write("gradebook.csv", filled.text);
    text +=
        fmt::format("Gradebook:  {}, column {}\n", printable(file.native()), excerpt(gradebook->column()));
    text +=
        entries->describe_unmatched() + titled_list("Grades that were in the gradebook already", filled.kept);
    json.update({{"not_in_gradebook", entries->submissions_without_row()},
                 {"without_submission", entries->rows_without_submission()},
                 {"kept", filled.kept}});
  } else if (!changed.empty() && fs::exists(out / "gradebook.csv")) {
    spdlog::warn("gradebook.csv is out of date; run this again with --gradebook");
  }
  folder.make_private();
  print(options.json ? json_text(json) + '\n' : text);

  int status = all_solved;
  for (const Graded& graded : present) {
    if (graded.listed_grade(scheme)) continue;
    spdlog::error("{} has no grade: {}", printable(graded.name()), graded.submission.error);
    status = our_error;
  }
  return status;
}

}  // namespace

int run_grade(const Options& options) {
  if (options.dry_run) return list_submissions(options);
  if (options.gradescope) return run_gradescope(options);
  if (!options.out) throw std::invalid_argument("grade needs --out DIR, a folder for the marks");
  return grade_class(options, *options.out);
}

}  // namespace maze
