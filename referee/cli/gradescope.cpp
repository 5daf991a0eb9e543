#include "referee/grade/gradescope.hpp"

#include <fmt/format.h>

#include "referee/cli/grade_inputs.hpp"
#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/grade/marks_folder.hpp"
#include "referee/grade/reports/reports.hpp"
#include "referee/grade/reports/tables.hpp"
#include "referee/io/escape.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

void grade_one(const Options& options, const std::function<void(const Json&)>& write_results) {
  if (options.gradebook || options.scheme.late_penalty ||
      options.layout.value_or(DownloadLayout::single) != DownloadLayout::single)
    throw std::invalid_argument(
        "--gradescope grades one submission, without --gradebook, --late-penalty or --layout");
  const Plan plan = grading_plan(options);
  const Scheme scheme(plan, options.scheme);
  Supervisor supervisor;
  Builder builder(grading_build_options(options));
  std::vector<Graded> all = collect_submissions(options, std::nullopt, supervisor);
  // Only now, since the results may lie in the submission's folder.
  write_results(gradescope_failure("it was stopped before it finished"));
  run_parallel(supervisor, 1, 1, [&](Worker& worker, std::size_t /*index*/) {
    write_results(grade_for_gradescope(worker, builder, plan, scheme, example_writer(options, supervisor),
                                       all.front()));
    return true;
  });
  if (options.out) {
    MarksFolder folder(*options.out);
    folder.adopt(identity_of(plan, options.build));
    write_reports(all, plan, scheme, folder.outputs(), *options.out);
    folder.make_private();
  }
  const double points = all.front().full_points(scheme);
  print(options.json
            ? json_text({{"seed", plan.seed}, {"judged", 1}, {"submissions", grades_json(all, scheme)}}) +
                  '\n'
            : fmt::format("Graded on {} mazes, {}: {} out of {}.\n", plan.count, plan.source(),
                          grade_text(scheme.earned(all.front().mark) * points / 100), points));
}

}  // namespace

int run_gradescope(const Options& options) {
  check_outputs(options);
  const auto write_results = [&](const Json& results) {
    write_file(options.gradescope.value(), json_text(results, 1) + '\n');
  };
  try {
    grade_one(options, write_results);
  } catch (const std::exception& error) {
    // What an exercise's programs said as they failed may quote a secret case.
    write_results(gradescope_failure(options.exercise ? "the reason is in its log, which only they can see"
                                                      : printable_lines(error.what())));
    throw;
  }
  return all_solved;
}

}  // namespace maze
