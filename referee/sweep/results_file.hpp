// Results files: one JSON line a match, each with its whole plan, so that files can simply be joined.
#pragma once

#include <exception>
#include <set>

#include "referee/io/descriptor.hpp"
#include "referee/io/files.hpp"
#include "referee/match/bot.hpp"
#include "referee/sweep/plan.hpp"
#include "referee/sweep/tally.hpp"

namespace maze {

// The file that a sweep appends to and resumes from. It is locked against other sweeps while this lives.
class ResultsFile {
 public:
  explicit ResultsFile(fs::path path);

  // That of the run in the file, if there is one.
  std::optional<std::uint64_t> seed() const;

  // Adds the matches in the file to the tally, and drops a last line that a kill cut short. Throws, with the
  // file untouched, if it is from another plan or other bots.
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
  std::string game;
  std::uint64_t seed = 0;
  bool has_own_mazes = false;
  std::optional<Tally> tally;
  std::set<std::size_t> shard_counts;
  std::size_t duplicates = 0;

  void add(std::istream& lines, const std::string& name, const GameTable& games);
  // Such as "3/3" or "2/3 (5 of 20 cases)".
  std::vector<std::string> missing_shards() const;

 private:
  std::string plan_;
};

}  // namespace maze
