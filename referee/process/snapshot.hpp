// Reads what /proc says about a program and all its descendants.
#pragma once

#include <sys/types.h>

#include <ctime>
#include <string>
#include <vector>

namespace maze {

// Zero for the clock of a process that is gone.
double clock_s(clockid_t clock);
double process_cpu_s(pid_t pid);

// The text of /proc/PID/NAME, or nothing if the task has gone or will not say.
std::string read_proc(pid_t pid, const std::string& name);

struct SchedulerTimes {
  double ran_s = 0;
  double waited_s = 0;  // For a core. A wait is added only when it ends.
};

SchedulerTimes parse_schedstat(const char* text);

struct Thread {
  pid_t process = 0;
  pid_t id = 0;
  std::string name;
  char state = 'S';
  bool catches_alarm = false;
  SchedulerTimes times;
};

struct ProcessSnapshot {
  std::vector<Thread> threads;
  std::vector<pid_t> processes;
  double cpu_s = 0;  // With that of threads and children that have ended.
  double resident_mib = 0;

  bool is_runnable() const;
  // Slower to measure than resident_mib, but counts a page that processes share only once.
  double proportional_mib() const;
};

// Stops early once there are more than `most_threads`.
ProcessSnapshot take_snapshot(pid_t leader, std::size_t most_threads);

}  // namespace maze
