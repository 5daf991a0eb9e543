#pragma once

#include <algorithm>

namespace maze {

// A program's time: wall time, less the time for which other programs kept it from its core.
//
// The run is cut into periods, each ending at a reading that finds no task runnable. For each period,
//
//   off_core = wall - cpu - referee_cpu      the program slept, or waited for others
//   excused  = min(waited, off_core)
//
// and for the whole run, time = max(wall - sum of excused, cpu + core_idle).
//
// `waited` is the kernel's figure, summed over all tasks. It includes tasks queuing behind each other, so it
// can be too large; the minimum keeps that from excusing sleep in another period, and the maximum from
// excusing sleep in the same one. Invariant: cpu <= time <= wall.
//
// For example, two threads work for 1 s each beside one busy loop, and then the program sleeps for 2 s:
//
//   period    wall  cpu  waited  off_core  excused
//   working   3     2    4       1         1
//   asleep    2     0    0       2         0         time = 5 - 1 = 4, as on a quiet machine
class FairClock {
 public:
  // Totals in seconds since the start.
  struct Reading {
    double wall = 0;
    double cpu = 0;
    double waited = 0;          // By the program's tasks, for their core.
    double referee_cpu = 0;     // Spent on the program's input and output.
    double referee_waited = 0;  // While it had such work to do.
    double core_idle = 0;
  };

  // The least that the time can turn out to be. The kernel reports a wait only once it is over, so one that
  // is under way is given apart.
  double at_least(const Reading& now, double unfinished_wait) const {
    const double time = now.wall - excused_ - excused_in_period(now, unfinished_wait);
    return std::max(time, now.cpu + now.core_idle);
  }

  // Ends the period, and returns the time.
  double end_period(const Reading& now) {
    excused_ += excused_in_period(now, 0);
    period_start_ = now;
    return at_least(now, 0);
  }

 private:
  double excused_in_period(const Reading& now, double unfinished_wait) const {
    const auto in_period = [&](double Reading::*total) {
      return std::max(0.0, now.*total - period_start_.*total);
    };
    const double waited = in_period(&Reading::waited) + in_period(&Reading::referee_waited) + unfinished_wait;
    const double off_core =
        in_period(&Reading::wall) - in_period(&Reading::cpu) - in_period(&Reading::referee_cpu);
    return std::clamp(off_core, 0.0, waited);
  }

  Reading period_start_;
  double excused_ = 0;
};

}  // namespace maze
