// The kernel's clocks, in seconds.
#pragma once

#include <sys/types.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <string_view>
#include <utility>

#include "referee/io/descriptor.hpp"

namespace maze {

double clock_s(clockid_t clock);
// Of all its threads, ended ones too. Zero for a process that is gone, and for the id of a mere thread.
double process_cpu_s(pid_t pid);

// How far a clock has moved since `mark`, which becomes the new value.
inline double advance(double& mark, double value) {
  return std::max(0.0, value - std::exchange(mark, value));
}

struct SchedulerTimes {
  double ran_s = 0;
  double waited_s = 0;  // For a core. A wait is added only when it ends.
};

// Zeros for an empty text.
SchedulerTimes parse_schedstat(std::string_view text);

// Reads the scheduler's statistics on the thread that made it, from any thread.
class SchedulerClock {
 public:
  SchedulerClock();

  // Some kernels, such as gVisor's, keep none. Then all times are zero.
  bool is_available() const { return file_.is_open(); }
  SchedulerTimes read() const;

 private:
  Descriptor file_;
};

// How long a core has had nothing to run since the machine started, in steps of 10 ms.
std::optional<double> core_idle_s(int core);

}  // namespace maze
