#pragma once

#include <mutex>
#include <optional>
#include <thread>

#include "referee/io/descriptor.hpp"
#include "referee/process/snapshot.hpp"
#include "referee/process/task_ledger.hpp"

namespace maze {

// A thread that hears, through ptrace, of each task that a program starts and ends. Snapshots alone would
// miss a task that lives between two of them. System calls are not stopped, so a program of one task runs at
// full speed. It follows one program at a time.
class Tracer {
 public:
  struct Usage {
    ProcessSnapshot snapshot;
    double cpu_s = 0;
    double waited_s = 0;  // With the time that the tracer itself took.
    // How long a task may have been waiting for the core. Nothing if none is runnable.
    std::optional<double> unfinished_wait_s;
  };

  struct Events {
    std::size_t most_tasks = 1;
    bool was_traced = false;
    bool may_kill_itself = false;  // Known only for a confined program.
    bool has_hit_file_size = false;
    bool has_lost_task_to_sigkill = false;
    bool has_tried_to_fork = false;  // Set only where that is not allowed.
  };

  // The thread inherits the caller's core.
  Tracer();
  Tracer(const Tracer&) = delete;
  Tracer& operator=(const Tracer&) = delete;
  ~Tracer();

  // Where it is forbidden, a program is killed as it starts a second process, and that never runs.
  enum class Forking : std::uint8_t { allowed, forbidden };
  // Call this before each launch. An untraced program is only waited for.
  void reset(bool traces, Forking forking = Forking::allowed);
  // It makes system calls only, so a child can call it between vfork and exec.
  bool attach_to(pid_t leader) const noexcept;

  // Becomes readable when the leader has ended. The tracer does not reap it.
  int exit_notice() const { return has_exited_.get(); }
  Usage look(pid_t leader);
  Events events();

  // Kills the leader's group, and waits until the leader has ended.
  void kill_group(pid_t leader);
  // Kills and reaps what has left that group. Call it after reaping the group.
  void kill_strays();

 private:
  void serve();
  bool seize(pid_t leader);
  void follow(pid_t leader, bool is_traced);
  void on_stop(pid_t leader, pid_t task, int code);
  void on_exit(pid_t task);

  Descriptor attach_request_;  // Carries the leader's id.
  Descriptor has_attached_;
  Descriptor has_exited_;

  std::mutex mutex_;
  bool traces_ = false;
  bool may_fork_ = true;
  bool is_killing_ = false;
  Events events_;
  TaskLedger ledger_;
  pid_t own_id_ = 0;
  std::optional<SchedulerClock> own_clock_;
  SchedulerTimes own_times_at_reset_;
  std::jthread thread_;
};

}  // namespace maze
