#pragma once

#include <optional>

#include "referee/process/child.hpp"
#include "referee/process/fair_clock.hpp"
#include "referee/process/peer.hpp"
#include "referee/process/run.hpp"
#include "referee/process/stall.hpp"

namespace maze {

// Times one run and holds it to its limits, by a look at it whenever the worker's alarm rings.
class Watchdog {
 public:
  // Starts the clock. `peer` may be null.
  Watchdog(Worker& worker, const Command& command, const Limits& limits, int input_pipe, Peer* peer);

  void watch(const Child& child);

  // `only_alarm`: nothing else was waiting for us. `is_starved`: the program has read all that it is owed.
  // Throws MachineOverloaded.
  std::optional<Stop> check(bool only_alarm, bool is_starved);

  // Call these just before and just after the program is killed.
  void stop_clock();
  void report(const Child::Exit& exit, Run& run);

 private:
  // Returns how late the alarm was answered.
  double read_own_clocks(bool only_alarm);
  Tracer::Usage read_program();
  void read_core_idle(double lateness_s);
  bool discount_peer(bool program_waits);
  bool is_over_memory(const ProcessSnapshot& snapshot);
  bool has_written_too_much(const ProcessSnapshot& snapshot) const;
  void set_next_alarm(double time_s);

  Worker& worker_;
  Peer* peer_;
  const Command& command_;
  Limits limits_;
  StallDetector stalls_;
  pid_t leader_ = 0;
  double setup_s_ = 0;

  FairClock clock_;
  FairClock::Reading reading_;
  double expected_gap_s_;  // From one reading to the next.
  double wall_mark_;
  double cpu_mark_;
  double waited_mark_;
  std::optional<double> idle_mark_;
  double core_idle_s_ = 0;
  double off_core_mark_ = 0;

  double starved_since_ = 0;
  bool is_idle_ = false;
  bool was_over_memory_ = false;
  bool has_final_look_ = false;
  bool ends_with_too_much_written_ = false;
  double peak_mib_ = 0;
  double stack_mib_ = 0;
};

}  // namespace maze
