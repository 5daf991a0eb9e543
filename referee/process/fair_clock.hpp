#pragma once

#include <algorithm>

namespace maze {

// Completion time, less what was spent waiting for a core that others held, and never less than CPU time.
//
// The kernel's wait figures also count threads queuing behind each other, and report a wait only once it is
// over. So time is settled in stretches that end when no thread is runnable, and a stretch is never excused
// more than the part of it in which neither the program nor the referee ran.
class FairClock {
 public:
  // Totals in seconds since the start.
  struct Reading {
    double wall = 0;
    double cpu = 0;             // All of the program's.
    double seen_cpu = 0;        // That of the threads whose waits are known.
    double waited = 0;          // By those threads.
    double referee_cpu = 0;     // Spent on the program's input and output.
    double referee_waited = 0;  // While it had such work to do.
  };

  // The least that the time can turn out to be.
  double at_least(const Reading& now) const { return std::max(now.cpu, now.wall - excused_ - off_core(now)); }

  // The time, given that no wait is under way.
  double settle(const Reading& now) {
    // Threads that came and went between two looks are taken to have waited like those that were seen.
    const double seen = now.seen_cpu - settled_.seen_cpu;
    const double scale = seen > 0 ? std::max(1.0, (now.cpu - settled_.cpu) / seen) : 1;
    const double waited =
        scale * (now.waited - settled_.waited) + std::max(0.0, now.referee_waited - settled_.referee_waited);
    excused_ += std::min(waited, off_core(now));
    settled_ = now;
    return at_least(now);
  }

 private:
  double off_core(const Reading& now) const {
    return std::max(0.0, (now.wall - settled_.wall) - (now.cpu - settled_.cpu) -
                             (now.referee_cpu - settled_.referee_cpu));
  }

  Reading settled_;
  double excused_ = 0;
};

}  // namespace maze
