#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "referee/cli/conclusion.hpp"
#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/escape.hpp"
#include "referee/sweep/results_file.hpp"

namespace maze {

int run_report(const Options& options) {
  check_outputs(options);
  const MergedResults merged =
      merge_results({options.arguments.begin(), options.arguments.end()}, *options.games);
  const Tally& tally = merged.tally;

  std::vector<std::string> notes;
  const std::vector<std::string> missing = merged.missing_shards();
  if (!missing.empty())
    notes.push_back(fmt::format("Incomplete. Missing shards: {}.", fmt::join(missing, ", ")));
  if (tally.hosts().size() > 1) {
    notes.push_back(fmt::format("These times come from different hosts ({}), which may differ in speed.",
                                fmt::join(tally.hosts(), ", ")));
    for (const BotSummary& bot : tally.summaries()) {
      for (const auto& [host, median_s] : bot.median_by_host) {
        notes.push_back(
            fmt::format("  {} on {}: median {:.2f} ms", printable(bot.name), host, median_s * 1000));
      }
    }
  }
  if (options.json) {
    for (const std::string& note : notes) spdlog::warn("{}", note);
  }
  if (merged.duplicates > 0) {
    notes.push_back(fmt::format("Dropped {}.", counted(merged.duplicates, "duplicate")));
  }
  const std::string title =
      fmt::format("{}, {}, {}", merged.game, counted(tally.cases(), "maze"),
                  merged.has_own_mazes() ? "from a folder" : fmt::format("seed {}", merged.seed));
  const Json fields{{"game", merged.game},       {"seed", merged.seed},
                    {"hosts", tally.hosts()},    {"complete", missing.empty()},
                    {"missing_shards", missing}, {"duplicates", merged.duplicates}};
  const auto repeat = [&](const std::string& bot, std::size_t index) {
    Options then = options;
    const Game exercise{.name = merged.exercise_folder.value_or("")};
    then.settings = merged.settings(merged.exercise_folder ? exercise : options.games->named(merged.game));
    const fs::path folder =
        merged.plan.value("mazes", "") == own_cases_digest ? fs::path(exercise.name) / "data" : "";
    return merged.maze_files.contains(index) ? repeat_on_file(then, bot, folder / merged.maze_files.at(index))
                                             : repeat_case(then, bot, merged.seed, index, merged.is_hard());
  };
  const auto name_case = [&](std::size_t index) {
    return merged.maze_files.contains(index) ? merged.maze_files.at(index) : fmt::format("case {}", index);
  };
  return conclude(options,
                  {title, tally, name_case, repeat, fields, notes, missing.empty() ? "" : notes.front()});
}

}  // namespace maze
