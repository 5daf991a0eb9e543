#include <fmt/format.h>

#include "referee/cli/grade_inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/grade/candidates.hpp"
#include "referee/grade/gradebook/entries.hpp"
#include "referee/grade/reports/tables.hpp"
#include "referee/io/escape.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {

int list_submissions(const Options& options) {
  const Scheme checked_early(grading_plan(options), options.scheme);
  const std::optional<Gradebook> gradebook = load_gradebook(options);
  Supervisor supervisor;
  Builder builder(grading_build_options(options));
  std::vector<Graded> all = collect_submissions(options, gradebook, supervisor);
  std::string matches;
  if (gradebook)
    matches = fmt::format("The column to fill is {}.\n{}", excerpt(gradebook->column()),
                          Entries(*gradebook, all).describe_unmatched());

  std::vector<std::vector<std::string>> programs(all.size());
  const int jobs = usable_jobs(supervisor, options.jobs, options.settings.limits);
  run_parallel(supervisor, jobs, all.size(), [&](Worker& worker, std::size_t index) {
    try {
      for (const Attempt& candidate : find_candidates(worker, builder, all[index], 0))
        programs[index].push_back(candidate.mark().main_file);
    } catch (const CannotJudge& error) {
      all[index].submission.error = printable(error.what());
    }
    return true;
  });

  const DownloadLayout layout = all.front().submission.layout;
  print(options.json
            ? json_text({{"layout", name_of(layout)}, {"submissions", roster_json(all, programs)}}) + '\n'
            : fmt::format("{}\n\n{}\n{}. Nothing was run.\n{}", announce(layout),
                          roster_table(all, programs).aligned(), counted(all.size(), "submission"), matches));
  return all_solved;
}

}  // namespace maze
