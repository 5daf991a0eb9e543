#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/grade/gradebook.hpp"
#include "referee/grade/grader.hpp"
#include "referee/grade/pages.hpp"
#include "referee/grade/tables.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

constexpr std::size_t usual_mazes = 50;

std::optional<Gradebook> load_gradebook(const Options& options) {
  if (!options.gradebook) return std::nullopt;
  if (options.out && is_same_file(*options.gradebook, *options.out / "gradebook.csv")) {
    throw std::invalid_argument("--gradebook names the copy that grading writes; name the original export");
  }
  const std::string bytes = read_file(*options.gradebook, max_gradebook_bytes);
  try {
    return Gradebook(bytes, options.column);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("cannot use the gradebook {}: {}", options.gradebook->string(), error.what()));
  }
}

std::vector<Graded> collect(const Options& options, const fs::path& staging) {
  const fs::path source = options.arguments[0];
  const fs::path out = options.out.value_or("");
  if (options.gradescope) return {{collect_one(source, staging, out)}};
  std::vector<Graded> all;
  for (Submission& submission : collect_class(source, staging, out)) all.push_back({std::move(submission)});
  return all;
}

std::string describe_unmatched(const Gradebook::Filled& filled) {
  std::string text;
  if (!filled.without_row.empty())
    text += fmt::format("Not in the gradebook: {}\n", fmt::join(filled.without_row, "; "));
  if (!filled.without_submission.empty()) {
    text += fmt::format("In the gradebook without a submission, left as they were: {}\n",
                        fmt::join(filled.without_submission, "; "));
  }
  return text;
}

int list_only(const Options& options, const std::optional<Gradebook>& gradebook) {
  Supervisor supervisor;
  const ScratchFolder staging;
  Builder builder(build_options(options));
  std::vector<Graded> all = collect(options, staging.path());
  const int jobs = usable_jobs(supervisor, options.jobs, options.settings.limits);
  run_parallel(supervisor, jobs, all.size(), [&](Worker& worker, std::size_t index) {
    try {
      prepare_submission(worker, builder, all[index].submission);
    } catch (const CannotJudge& error) {
      all[index].error = printable(error.what());
    }
    return true;
  });
  Json json{{"submissions", Json::array()}};
  for (const Graded& graded : all) {
    const Submission& submission = graded.submission;
    json["submissions"].push_back({{"id", submission.id},
                                   {"name", submission.name},
                                   {"late", submission.is_late},
                                   {"language", submission.language},
                                   {"main", submission.entry.native()},
                                   {"notes", graded.remarks()}});
  }
  std::string text = roster_table(all).aligned() +
                     fmt::format("\n{}. Nothing was run.\n", counted(std::ssize(all), "submission"));
  if (gradebook)
    text += fmt::format("The column to fill is {}.\n{}", excerpt(gradebook->column()),
                        describe_unmatched(gradebook->fill(all)));
  print(options.json ? json_text(json) + '\n' : text);
  return all_solved;
}

std::string describe_class(const std::vector<Graded>& all) {
  std::string text;
  for (const Graded& graded : all) {
    if (!graded.remarks().empty())
      text += printable(fmt::format("  {}: {}", graded.submission.name, graded.remarks())) + '\n';
  }
  if (const auto groups = identical_groups(all); !groups.empty()) {
    text += fmt::format("  {} of identical submissions; the class page lists them\n",
                        counted(std::ssize(groups), "group"));
  }
  return text.empty() ? text : "Worth a look:\n" + text;
}

Json class_json(const std::vector<Graded>& all) {
  Json json = Json::array();
  for (const auto& [submission, mark, error] : all) {
    json.push_back({{"id", submission.id},
                    {"name", submission.name},
                    {"grade", error.empty() ? Json(mark.grade()) : Json()},
                    {"solved", mark.solved()},
                    {"verdict", mark.commonest_verdict()},
                    {"time_s", mark.mean_time_s()},
                    {"late", submission.is_late}});
  }
  return json;
}

// The options of a student's own `match`: the rules and limits, but nothing of the instructor's machine.
Options for_students(Options options) {
  options.command_line = {"maze-referee"};
  options.build.confine = true;
  options.build.allow_read.clear();
  return options;
}

}  // namespace

int run_grade(const Options& options) {
  if (!options.out && !options.dry_run && !options.gradescope)
    throw std::invalid_argument("grade needs --out DIR, a folder for the marks");
  if (options.count > max_graded_mazes)
    throw std::invalid_argument(fmt::format("--count takes at most {} for grade", max_graded_mazes));
  if (options.out && is_same_file(*options.out, options.arguments[0]))
    throw std::invalid_argument("--out must not be the folder of submissions");
  Plan plan = make_plan(options, true, usual_mazes);
  const std::optional<Gradebook> gradebook = load_gradebook(options);
  if (options.dry_run) return list_only(options, gradebook);
  check_outputs(options);

  Supervisor supervisor;
  BuildOptions building = build_options(options);
  building.hidden.emplace_back(options.arguments[0]);
  Builder builder(building);
  std::optional<ScratchFolder> scratch;
  MarksFolder folder(options.out ? *options.out : scratch.emplace().path());
  std::vector<Graded> all = collect(options, folder.staging());
  if (!options.seed && !plan.folder) plan.seed = folder.recorded_seed().value_or(plan.seed);
  Json identity = plan.identity(building.confine);
  identity.update({{"std", building.standard},
                   {"contest_rules", building.contest_rules},
                   {"allow_read", building.allow_read}});
  if (!building.main_file.empty()) identity["main"] = building.main_file;
  if (!building.environment.empty()) identity["env"] = building.environment;
  if (!building.build_flags.empty()) identity["build_flags"] = building.build_flags;
  folder.adopt(identity);

  const auto repeat = [students = for_students(options)](const std::string& bot,
                                                         const std::string& maze_file) {
    return repeat_on_file(students, bot, maze_file);
  };
  const int jobs = usable_jobs(supervisor, options.jobs, options.settings.limits);
  const std::size_t judged = Grader{supervisor, builder, plan, folder, jobs, repeat}.mark_all(all);
  const std::size_t ungraded =
      std::ranges::count_if(all, [](const Graded& one) { return !one.error.empty(); });
  if (options.gradescope && ungraded > 0) throw std::runtime_error(all.front().error);
  write_file(folder.path() / "grades.csv", grades_table(all).csv());
  write_file(folder.path() / "index.html", class_page(all, plan));
  if (options.gradescope)
    write_file(*options.gradescope, json_text(gradescope_results(all.front()), 1) + '\n');

  Json json{{"seed", plan.seed}, {"judged", judged}, {"submissions", class_json(all)}};
  std::string text = fmt::format("Graded {} on {} mazes, {}: {} judged now, {} unchanged.\n{}",
                                 counted(std::ssize(all), "submission"), plan.count, plan.source(), judged,
                                 all.size() - judged - ungraded, describe_class(all));
  const auto in_out = [&](const char* name) { return printable((options.out.value_or("") / name).native()); };
  if (options.out) {
    text += fmt::format("Grades:     {}\nClass page: {}\nFeedback:   {}\n", in_out("grades.csv"),
                        in_out("index.html"), in_out("feedback/"));
  }
  if (gradebook && options.out) {
    const Gradebook::Filled filled = gradebook->fill(all);
    write_file(folder.path() / "gradebook.csv", filled.text);
    json.update(
        {{"not_in_gradebook", filled.without_row}, {"without_submission", filled.without_submission}});
    text += fmt::format("Gradebook:  {}, column {} (--column picks another)\n{}", in_out("gradebook.csv"),
                        excerpt(gradebook->column()), describe_unmatched(filled));
    if (!filled.earlier_marks.empty())
      text += fmt::format("Already had a grade: {}\n", fmt::join(filled.earlier_marks, "; "));
  }
  if (const auto absent = static_cast<std::ptrdiff_t>(folder.marks_kept()) - std::ssize(all); absent > 0) {
    spdlog::warn(
        "the grades leave out {} marked earlier but not in this download; grade one folder with everyone's "
        "work to list all",
        counted(absent, "submission"));
  }
  print(options.json ? json_text(json) + '\n' : text);
  for (const Graded& graded : all) {
    if (!graded.error.empty())
      spdlog::error("{} has no grade: {}", printable(graded.submission.name), graded.error);
  }
  return ungraded > 0 ? our_error : all_solved;
}

}  // namespace maze
