#include "referee/cli/grade_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/grade/download/collect.hpp"
#include "referee/grade/grader.hpp"

namespace maze {

Plan grading_plan(const Options& options) {
  constexpr std::size_t usual_mazes = 50;
  const std::optional<GamePackage>& package = options.game().package;
  const auto is_secret = [](const NamedMaze& each) { return each.maze->is_secret(); };
  const bool has_own_cases =
      package && !options.maze_folder && std::ranges::any_of(package->cases, is_secret);
  Plan plan = has_own_cases ? plan_of_files(options, true, folder_of(*package))
                            : make_plan(options, true, usual_mazes);
  if (has_own_cases && std::ranges::none_of(std::span(plan.folder->files).first(plan.count), is_secret))
    throw std::invalid_argument("--count leaves only samples to grade on; without it, all cases are played");
  if (plan.count > max_graded_mazes)
    throw std::invalid_argument(fmt::format("--count takes at most {} for grade", max_graded_mazes));
  return plan;
}

Json identity_of(const Plan& plan, const BuildOptions& building) {
  Json identity = plan.identity(building.confine);
  identity.update({{"std", building.standard},
                   {"contest_rules", building.contest_rules},
                   {"allow_read", building.allow_read}});
  if (!building.environment.empty()) identity["env"] = building.environment;
  if (!building.build_flags.empty()) identity["build_flags"] = building.build_flags;
  return identity;
}

BuildOptions grading_build_options(const Options& options) {
  BuildOptions building = build_options(options);
  constexpr std::size_t too_few_to_pay = 5;
  building.starts_warm = !options.count || *options.count > too_few_to_pay;
  building.hidden.emplace_back(options.arguments[0]);
  return building;
}

std::optional<Gradebook> load_gradebook(const Options& options) {
  if (!options.gradebook) return std::nullopt;
  if (options.out && is_same_file(*options.gradebook, *options.out / "gradebook.csv"))
    throw std::invalid_argument("--gradebook names the copy that grading writes; name the original export");
  const std::string bytes = read_file(*options.gradebook, max_gradebook_bytes);
  try {
    return Gradebook(bytes, options.column, options.scheme.points);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("cannot use the gradebook {}: {}", options.gradebook->string(), error.what()));
  }
}

std::vector<Graded> collect_submissions(const Options& options, const std::optional<Gradebook>& gradebook,
                                        const Supervisor& supervisor) {
  Download download{.path = options.arguments[0],
                    .skipped = options.out.value_or(""),
                    .layout = options.gradescope ? DownloadLayout::single : options.layout,
                    .main_pattern = options.build.main_file};
  if (options.out) download.known_ids = MarksFolder::ids_in(*options.out);
  for (const Gradebook::Row& row :
       gradebook ? std::span(gradebook->rows()) : std::span<const Gradebook::Row>())
    download.known_ids.insert(row.logins.begin(), row.logins.end());

  std::vector<Graded> all;
  for (Submission& submission : collect(download, supervisor.scratch() / "submissions"))
    all.push_back({std::move(submission)});
  return all;
}

ExampleWriter example_writer(const Options& options, const Supervisor& supervisor) {
  // A student's own `match` has the rules and limits, but nothing of the instructor's machine.
  Options theirs = options;
  theirs.command_line = {"maze-referee"};
  theirs.build.confine = true;
  theirs.build.allow_read.clear();
  if (options.exercise) {
    theirs.exercise = std::make_shared<Game>(Game{.name = "./" + options.game().name});
    theirs.settings.game = theirs.exercise.get();
  }
  const auto repeat = [theirs](const std::string& bot, const std::string& main_file,
                               const std::string& maze_file) {
    Options with_main = theirs;
    with_main.build.main_file = main_file;
    return repeat_on_file(with_main, bot, maze_file);
  };

  std::vector<fs::path> folders{supervisor.scratch(), fs::current_path()};
  for (const char* variable : {"HOME", "XDG_CACHE_HOME"}) {
    if (const char* folder = std::getenv(variable)) folders.emplace_back(folder);
  }
  for (const fs::path& path : options.build.allow_read) folders.push_back(normal_path(path).parent_path());
  // As in -I/home/prof/include, or PYTHONPATH=/home/prof/lib.
  for (const auto* words : {&options.build.build_flags, &options.build.environment}) {
    for (const std::string& word : *words)
      folders.push_back(fs::path(word.substr(std::min(word.find('/'), word.size()))).parent_path());
  }
  return {repeat, folders};
}

}  // namespace maze
