#include <fmt/format.h>

#include "referee/cli/conclusion.hpp"
#include "referee/cli/output.hpp"
#include "referee/cli/sweep_session.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

MergedResults read_baseline(const fs::path& file, const GameTable& games) {
  MergedResults baseline = merge_results({file}, games);
  if (baseline.names.size() > 1)
    throw std::runtime_error(
        fmt::format("the baseline holds {} bots; make one with a single bot", baseline.names.size()));
  if (!baseline.missing_shards().empty())
    throw std::runtime_error("the baseline is incomplete; finish the run that made it, or join its shards");
  return baseline;
}

// What the command line leaves open is as in the baseline.
Options like_baseline(Options options, const MergedResults& baseline) {
  if (baseline.game != options.game().name)
    throw std::invalid_argument("the baseline is of the game " + baseline.game);
  if (baseline.has_own_mazes() && !options.maze_folder && !options.game().package)
    throw std::invalid_argument("the baseline was played on a folder of mazes; name it with --mazes");
  const MatchSettings theirs = baseline.settings(options.game());
  MatchSettings& ours = options.settings;
  if (ours.parameters.empty()) ours.parameters = theirs.parameters;
  if (ours.limits.time_s == options.usual_limits.time_s) ours.limits.time_s = theirs.limits.time_s;
  if (ours.limits.memory_mib == options.usual_limits.memory_mib)
    ours.limits.memory_mib = theirs.limits.memory_mib;
  if (!options.seed) options.seed = baseline.seed;
  if (!options.count) options.count = baseline.tally.cases();
  return options;
}

// An example of each kind of failure.
std::vector<std::string> play_all(SweepSession& session) {
  session.sweep.warm_up();
  std::map<Verdict, std::string> examples;
  session.sweep.run(session.tally, [&](std::size_t index, const Match& match) {
    const Result& result = match.result;
    if (result.is_solved() || examples.contains(result.verdict)) return true;
    const std::string where = session.plan.folder
                                  ? session.plan.name(index)
                                  : fmt::format("--seed {} --case {}", session.plan.seed, index);
    examples[result.verdict] =
        fmt::format("{}, as in {}: {}", name_of(result.verdict), where, result.message);
    return true;
  });
  std::vector<std::string> notes;
  notes.reserve(examples.size() + 1);
  for (const auto& [verdict, example] : examples) notes.push_back(example);
  if (!notes.empty())
    notes.emplace_back("A failure counts as the time limit. `fuzz` finds a small failing maze.");
  return notes;
}

int time_bots(const Options& options, const MergedResults* baseline) {
  SweepSession session(options, baseline != nullptr && baseline->is_hard());
  const Plan& plan = session.plan;
  if (baseline != nullptr) baseline->require_same_mazes(plan);
  std::vector<std::string> notes = play_all(session);
  if (baseline != nullptr) {
    session.tally.put_first(baseline->tally, "baseline");
    notes.emplace_back(
        "The baseline's times are from another run, so only `time OLD NEW` tells which is faster.");
    if (options.shard || plan.count != baseline->tally.cases())
      notes.emplace_back(
          "The table's rows are of different mazes. The comparison is of those that both played.");
  }

  const auto repeat = [&](const std::string& name, std::size_t index) {
    const std::string bot = baseline != nullptr && name == "baseline" ? baseline->names.front() : name;
    return plan.folder ? repeat_on_file(options, bot, plan.folder->path / plan.folder->files.at(index).name)
                       : repeat_case(options, bot, plan.seed, index, plan.is_hard);
  };
  const std::string title = fmt::format(
      "{}, {}, {}{}", options.game().name, counted(plan.count, "maze"), plan.source(),
      options.shard ? fmt::format(", shard {}/{}", options.shard->number, options.shard->of) : "");
  const auto name_case = [&](std::size_t index) { return plan.name(index); };
  return conclude(
      options,
      {title, session.tally, name_case, repeat, {{"game", options.game().name}, {"seed", plan.seed}}, notes});
}

}  // namespace

int run_time(const Options& options) {
  if (!options.baseline) return time_bots(options, nullptr);
  const MergedResults baseline = read_baseline(*options.baseline, *options.games);
  return time_bots(like_baseline(options, baseline), &baseline);
}

}  // namespace maze
