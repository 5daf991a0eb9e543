#include "referee/grade/grader.hpp"

#include <spdlog/spdlog.h>

#include <atomic>

#include "protocol/text.hpp"
#include "referee/grade/download/names.hpp"
#include "referee/grade/fresh_examples.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/replay.hpp"
#include "referee/sweep/pool.hpp"
#include "referee/sweep/progress.hpp"

namespace maze {
namespace {

std::string digest_of_work(const Graded& graded, const BuildOptions& options) {
  Digest digest;
  digest.add(graded.by_instructor.main_file).add(options.main_file).add(graded.submission.problem);
  for (const auto& [path, content] : graded.submission.digests) digest.add(path.native()).add(content);
  return digest.hex();
}

std::string digest_of_surroundings(const std::vector<Attempt>& candidates) {
  Digest digest;
  for (const Attempt& candidate : candidates) digest.add(candidate.bot().surroundings());
  return digest.hex();
}

}  // namespace

std::size_t Grader::mark_all(Supervisor& supervisor, int jobs, std::span<Graded> all) const {
  const std::vector<MazePtr> mazes = plan.all_mazes();
  std::atomic<std::size_t> judged = 0;
  Progress progress(all.size(), "submissions");
  run_parallel(supervisor, jobs, all.size(), [&](Worker& worker, std::size_t index) {
    judged += mark(worker, all[index], mazes) ? 1 : 0;
    progress.advance();
    return true;
  });
  return judged;
}

bool Grader::mark(Worker& worker, Graded& graded, std::span<const MazePtr> mazes) const {
  Submission& submission = graded.submission;
  const std::string work = digest_of_work(graded, builder.toolchain().options());
  std::optional<Record> earlier = folder.record_of(submission.id);
  if (earlier && (earlier->work != work || !earlier->graded.submission.error.empty())) earlier.reset();

  graded.mark = {mazes.size()};
  try {
    std::vector<Attempt> candidates = find_candidates(worker, builder, graded, mazes.size());
    const std::string surroundings = digest_of_surroundings(candidates);
    if (submission.error.empty() && (!earlier || earlier->surroundings != surroundings)) {
      judge(worker, graded, candidates, mazes);
      folder.keep({graded, work, surroundings});
      return true;
    }
  } catch (const CannotJudge& error) {
    // Our failure takes no mark away from work that has one.
    std::string_view details = error.what();
    if (!earlier) submission.error = printable(take_until(details, '\n'));
    if (!details.empty()) spdlog::warn("{}: {}", printable(graded.name()), printable_lines(error.what()));
  }
  if (earlier) {
    graded.mark = earlier->graded.mark;
    graded.examples = earlier->graded.examples;
    submission.problem = earlier->graded.submission.problem;
  }
  folder.keep({graded, work, earlier ? earlier->surroundings : ""});
  return false;
}

void Grader::judge(Worker& worker, Graded& graded, std::vector<Attempt>& candidates,
                   std::span<const MazePtr> mazes) const {
  // By folder. Secret cases are kept apart from what may be passed on to the student.
  std::map<fs::path, std::string> replays{{"replays", ""}, {"secret-replays", ""}};
  if (!candidates.empty()) {
    TimeBudget unlimited;
    const Attempt& best = best_candidate(worker, candidates, mazes, plan.settings.limits, scheme, unlimited);
    graded.mark = best.mark();
    graded.mark.programs = candidates.size();
    for (Mark::Case& match : graded.mark.played) match.reason = examples.without_paths(match.reason);
    std::set<Verdict> shown;
    std::set<Verdict> unshown;
    for (const Match* match : best.examples()) {
      std::string& replay = replays[match->maze->is_secret() ? "secret-replays" : "replays"];
      if (replay.empty()) replay = format_replay(plan.settings, graded.mark.main_file, *match);
      const bool is_secret = match->maze->is_secret() && match->result.has_run();
      if (!is_secret) graded.examples.push_back(examples.view(*match, graded));
      (is_secret ? unshown : shown).insert(match->result.verdict);
    }
    for (const Verdict verdict : shown) unshown.erase(verdict);
    add_fresh_examples(worker, best.bot(), plan.settings, unshown, examples,
                       {2 * plan.settings.limits.time_s}, graded);
  }
  for (const auto& [place, replay] : replays) {
    const fs::path file = place / (slug_of(graded.submission.id) + ".json");
    if (replay.empty()) {
      folder.outputs().remove(file);
    } else {
      folder.outputs().write(file, replay);
    }
  }
}

}  // namespace maze
