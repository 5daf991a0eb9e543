#pragma once

#include <sys/types.h>

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "referee/process/clocks.hpp"

namespace maze {

// Adds up the CPU time and the waits of a program's threads and processes, each counted once.
class TaskLedger {
 public:
  double cpu_s() const { return cpu_s_; }
  double waited_s() const { return waited_s_; }
  std::size_t size() const { return tasks_.size(); }
  bool has(pid_t id) const { return tasks_.contains(id); }

  std::vector<pid_t> ids() const {
    std::vector<pid_t> all;
    all.reserve(tasks_.size());
    for (const auto& [id, task] : tasks_) all.push_back(id);
    return all;
  }

  void add(pid_t id) { tasks_.try_emplace(id); }
  // What it has used stays in the totals.
  void remove(pid_t id) { tasks_.erase(id); }

  // `cpu_s` is the whole process's for its first thread, and zero for the others.
  void update(pid_t id, double cpu_s, SchedulerTimes times) {
    Task& task = tasks_[id];
    cpu_s_ += std::max(0.0, cpu_s - task.cpu_s);
    waited_s_ += std::max(0.0, times.waited_s - task.times.waited_s);
    if (times.ran_s != task.times.ran_s || task.waiting_since_s == 0) task.waiting_since_s = last_snapshot_s_;
    task.cpu_s = std::max(task.cpu_s, cpu_s);
    task.times = times;
  }

  // The earliest moment at which the task can have begun the wait that it is in now.
  double waiting_since_s(pid_t id) const { return tasks_.at(id).waiting_since_s; }
  void note_asleep(pid_t id, double now_s) { tasks_.at(id).waiting_since_s = now_s; }
  void end_snapshot(double now_s) { last_snapshot_s_ = now_s; }

 private:
  struct Task {
    double cpu_s = 0;
    SchedulerTimes times;
    double waiting_since_s = 0;
  };

  std::unordered_map<pid_t, Task> tasks_;
  double cpu_s_ = 0;
  double waited_s_ = 0;
  double last_snapshot_s_ = 0;
};

}  // namespace maze
