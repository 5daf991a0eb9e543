#pragma once

#include "referee/match/play.hpp"
#include "referee/sweep/results_file.hpp"

namespace maze {

// Plays every bot on every case of a shard that the tally does not have yet.
struct Sweep {
  Supervisor& supervisor;
  const Plan& plan;
  std::span<const Bot> bots;
  Shard shard{};
  int jobs = 1;
  ResultsFile* results = nullptr;

  // Sees each match after it is recorded, one at a time, and returns whether to go on.
  using Observer = std::function<bool(std::size_t index, Match& match)>;

  // Plays a few matches that do not count, so that no bot pays for cold caches.
  void warm_up() const;
  void run(Tally& tally, const Observer& observe) const;
};

}  // namespace maze
