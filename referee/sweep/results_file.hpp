// Results files: one JSON line a match, each with its whole plan, so that files can simply be joined.
#pragma once

#include <exception>
#include <set>

#include "referee/io/descriptor.hpp"
#include "referee/io/files.hpp"
#include "referee/io/json.hpp"
#include "referee/match/bot.hpp"
#include "referee/sweep/plan.hpp"
#include "referee/sweep/tally.hpp"

namespace maze {

// The file that a sweep appends to and resumes from. It is locked against other sweeps while this lives.
class ResultsFile {
 public:
  explicit ResultsFile(fs::path path);

  struct Series {
    std::uint64_t seed;
    std::size_t count;  // The largest, if the run has been extended.
  };

  // That of the run in the file, if there is one.
  std::optional<Series> series() const;

  // Adds the matches in the file to the tally, and drops a last line that a kill cut short. Throws, with the
  // file untouched, if it is from other bots, or another plan than one with fewer mazes.
  void resume(const Plan& plan, std::span<const Bot> bots, Shard shard, Tally& tally);

  // Only after resume().
  void append(const Plan& plan, std::size_t index, std::size_t bot, const Result& result,
              const std::string& host);

 private:
  fs::path path_;
  Descriptor file_;
  std::string line_start_;
  std::exception_ptr write_error_;
};

// Several files of one plan, with each match counted once.
struct MergedResults {
  Json plan;
  std::string game;
  std::uint64_t seed = 0;
  std::vector<std::string> names;
  Tally tally;
  std::map<std::size_t, std::string> maze_files{};  // By case, if they came from a folder.
  std::set<std::size_t> shard_counts{};
  std::size_t duplicates = 0;
  std::optional<std::string> exercise_folder{};

  bool has_own_mazes() const { return plan.contains("mazes"); }
  bool is_hard() const { return plan.value("hard_cases", false); }
  MatchSettings settings(const Game& its_game) const;
  // Throws unless case i of both is the same maze under the same limits.
  void require_same_mazes(const Plan& other) const;
  // Such as "3/3" or "2/3 (5 of 20 cases)".
  std::vector<std::string> missing_shards() const;
};

// Adds the lines to `merged`, which the first of them begins.
void merge_lines(std::optional<MergedResults>& merged, std::istream& lines, const std::string& name,
                 const GameTable& games);
// Throws if there are no results in them.
MergedResults merge_results(const std::vector<fs::path>& files, const GameTable& games);

}  // namespace maze
