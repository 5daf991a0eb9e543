#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <fstream>

#include "referee/cli/inputs.hpp"
#include "referee/cli/sweep_session.hpp"
#include "referee/io/escape.hpp"

namespace maze {

int run_report(const Options& options) {
  check_outputs(options);
  MergedResults merged;
  for (const std::string& name : options.arguments) {
    if (fs::is_directory(name))
      throw std::invalid_argument(name + " is a folder; name the results files in it");
    std::ifstream file(name);
    if (!file) throw_errno("read " + name);
    merged.add(file, name, *options.games);
  }
  if (!merged.tally)
    throw std::runtime_error(fmt::format("there are no results in {}", fmt::join(options.arguments, ", ")));
  const Tally& tally = *merged.tally;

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
                  merged.has_own_mazes ? "from a folder" : fmt::format("seed {}", merged.seed));
  return conclude_timing(options, title, tally,
                         {{"game", merged.game},
                          {"seed", merged.seed},
                          {"hosts", tally.hosts()},
                          {"complete", missing.empty()},
                          {"missing_shards", missing},
                          {"duplicates", merged.duplicates}},
                         notes);
}

}  // namespace maze
