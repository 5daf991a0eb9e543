#include "referee/grade/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace maze {
namespace {

constexpr std::size_t most_candidates = 200;
constexpr std::size_t trial_mazes = 4;
constexpr double trial_time_s = 1;
constexpr std::size_t least_finalists = 2;
constexpr std::size_t most_finalists = 5;

bool is_flawless(const Mark& mark) { return mark.total_credit() >= static_cast<double>(mark.played.size()); }

}  // namespace

std::vector<Attempt> find_candidates(Worker& worker, Builder& builder, Graded& graded, std::size_t mazes) {
  Submission& submission = graded.submission;
  std::vector<Attempt> candidates;
  if (!submission.problem.empty() || !submission.error.empty()) return candidates;
  try {
    Project project(worker, builder.toolchain(), submission.folder);
    const std::string& chosen = graded.by_instructor.main_file;
    const std::vector<MainFile> mains =
        possible_main_files(project, chosen.empty() ? project.options().main_file : chosen);
    if (mains.size() > most_candidates)
      throw UnclearProgram(
          fmt::format("it has over {} programs; choose one in overrides.csv", most_candidates));
    for (const MainFile& main : mains)
      candidates.emplace_back(builder.from_project(worker, project, main), main.file->path, mazes);
  } catch (const UnclearProgram& error) {
    submission.problem = error.what();
    candidates.clear();
  }
  return candidates;
}

const Attempt& best_candidate(Worker& worker, std::vector<Attempt>& candidates,
                              std::span<const MazePtr> mazes, const Limits& limits, const Scheme& scheme,
                              TimeBudget& budget) {
  const auto is_better = [&](const Attempt* first, const Attempt* second) {
    return std::pair(scheme.earned(first->mark()), first->progress()) >
           std::pair(scheme.earned(second->mark()), second->progress());
  };
  std::vector<Attempt*> finalists;
  for (Attempt& candidate : candidates) {
    // Briefly, since a stray script may never end.
    TimeBudget brief{std::min(trial_time_s, budget.bot_time_s), budget.deadline};
    const bool is_tried =
        candidates.size() > 1 &&
        candidate.play(worker, mazes.first(std::min(trial_mazes, mazes.size())), limits, brief);
    if (is_tried && is_flawless(candidate.mark())) candidate.play(worker, mazes, limits, budget);
    if (scheme.earned(candidate.mark()) == 100) return candidate;
    finalists.push_back(&candidate);
  }
  // One that was too slow for that gets the whole time limit once.
  for (Attempt& candidate : candidates) candidate.play(worker, mazes.first(1), limits, budget);
  std::ranges::stable_sort(finalists, is_better);
  const std::size_t with_credit =
      std::ranges::count_if(finalists, [](const Attempt* one) { return one->mark().total_credit() > 0; });
  finalists.resize(std::min(finalists.size(), std::clamp(with_credit, least_finalists, most_finalists)));
  for (Attempt* finalist : finalists) finalist->play(worker, mazes, limits, budget);
  return **std::ranges::min_element(finalists, is_better);
}

}  // namespace maze
