#pragma once

#include <optional>
#include <unordered_map>

#include "referee/process/child.hpp"
#include "referee/process/fair_clock.hpp"
#include "referee/process/run.hpp"
#include "referee/process/snapshot.hpp"
#include "referee/process/stall.hpp"

namespace maze {

// Times one run and holds it to its limits, by a snapshot whenever the worker's alarm rings.
class Watchdog {
 public:
  // Starts the clock.
  Watchdog(Worker& worker, const Limits& limits, int input_pipe,
           std::span<const std::string> service_threads);

  void watch(const Child& child);

  // `only_alarm`: nothing else was waiting for us. `is_starved`: the program has read all that it is owed.
  // Throws if the machine is too busy to judge.
  std::optional<Stop> check(bool only_alarm, bool is_starved);

  // Call these just before and just after the program is killed.
  void stop_clock();
  void report(const Child::Remains& remains, Run& run);

 private:
  void read_own_clocks(bool only_alarm);
  ProcessSnapshot read_program();
  bool is_over_memory(const ProcessSnapshot& snapshot);

  Worker& worker_;
  Limits limits_;
  StallDetector stalls_;
  pid_t leader_ = 0;
  double setup_s_ = 0;

  FairClock clock_;
  FairClock::Reading reading_;
  std::unordered_map<pid_t, SchedulerTimes> threads_;
  double wall_mark_;
  double cpu_mark_;
  double waited_mark_;

  double starved_since_ = 0;
  bool is_idle_ = false;
  bool was_over_memory_ = false;
  bool has_final_snapshot_ = false;
  bool ends_with_too_many_tasks_ = false;
  double peak_mib_ = 0;
};

}  // namespace maze
