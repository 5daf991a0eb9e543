// Reads what /proc says about a program and all its descendants.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "referee/process/clocks.hpp"

namespace maze {

// The text of /proc/PID/NAME, or nothing if the task has gone or will not say.
std::string read_proc(pid_t pid, const std::string& name);

struct Thread {
  pid_t process = 0;
  pid_t id = 0;
  std::string name;
  char state = 'S';
  bool catches_alarm = false;
  SchedulerTimes times;
};

// As in `ps`, or X if it is gone.
char thread_state(pid_t process, pid_t id);

struct ProcessSnapshot {
  std::vector<Thread> threads;
  std::vector<pid_t> processes;
  double cpu_s = 0;  // With that of ended threads, and of children that were waited for.
  double resident_mib = 0;

  // Slower to measure than resident_mib, but counts a page that processes share only once.
  double proportional_mib() const;
  // The largest stack of a main thread.
  double stack_mib() const;
  // The rounded sizes of files that are open but have no name, such as temporary ones.
  std::uint64_t unnamed_file_bytes() const;
};

// Stops early once there are more than `most_threads`.
ProcessSnapshot take_snapshot(pid_t leader, std::size_t most_threads);

}  // namespace maze
