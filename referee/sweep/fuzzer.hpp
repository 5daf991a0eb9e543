#pragma once

#include "referee/sweep/shrinker.hpp"
#include "referee/sweep/sweep.hpp"

namespace maze {

// All failures with one verdict, and the first of them, shrunk and saved.
struct FailureGroup {
  Verdict verdict;
  std::size_t count = 0;
  std::string origin{};  // Such as "case 7".
  std::optional<Finding> example{};
  fs::path maze_file{};
  fs::path replay_file{};
};

struct FuzzReport {
  std::size_t matches = 0;
  std::vector<FailureGroup> failures;  // In the order found.
};

// Plays the failures saved in `out`, then the sweep, whose one bot it blames. Without `keep_going` it stops
// at the first failure.
FuzzReport fuzz(const Sweep& sweep, Tally& tally, const fs::path& out, bool keep_going);

}  // namespace maze
