#pragma once

#include "referee/cli/options.hpp"
#include "referee/io/json.hpp"
#include "referee/sweep/sweep.hpp"

namespace maze {

// What `fuzz` and `time` both set up: the plan, the bots, and any results to resume from.
struct SweepSession {
  SweepSession(const Options& options, bool is_hard);

  Supervisor supervisor;
  std::optional<ResultsFile> results;
  Plan plan;
  Builder builder;
  std::vector<Bot> bots;
  Tally tally;
  Sweep sweep;
};

}  // namespace maze
