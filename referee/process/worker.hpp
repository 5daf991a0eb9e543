#pragma once

#include <sched.h>

#include <span>
#include <vector>

#include "referee/process/guardian.hpp"

namespace maze {

// Readies this process for running programs. Make one, early, while the process is still small.
class Supervisor {
 public:
  Supervisor();

  // The cores that this process may use.
  std::span<const int> cores() const { return cores_; }
  // Signals that a program would inherit as ignored.
  std::span<const int> ignored_signals() const { return ignored_signals_; }
  Guardian& guardian() { return guardian_; }

 private:
  std::vector<int> cores_;
  std::vector<int> ignored_signals_;
  Guardian guardian_;
};

// Where one thread runs one program at a time. For its lifetime the thread keeps to one core, which it
// shares with the program: waking another core would be most of a turn's cost.
class Worker {
 public:
  explicit Worker(Supervisor& supervisor);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  const Supervisor& supervisor() const { return supervisor_; }
  Guardian::Slot& slot() { return slot_; }
  std::span<char> buffer() { return buffer_; }

  // Call this before each launch. The guardian may have moved this thread, and a program inherits its core.
  void return_to_core();

  // Becomes readable when the time given to set_alarm() has passed.
  int alarm() const { return alarm_.get(); }
  void set_alarm(double seconds);
  double alarm_due_s() const { return slot_.worker_due_s; }

  // Batch threads do not interrupt each other on waking, so each side of a pipe moves all it can at once.
  // That speeds up a message larger than the pipe, and slows down any other. A new program inherits it.
  void set_batch(bool is_batch);

  // How long this thread has waited for its core so far.
  double waited_s() const;

 private:
  Supervisor& supervisor_;
  Descriptor alarm_;
  Descriptor schedstat_;
  Descriptor core_claim_;
  std::vector<char> buffer_;
  Guardian::Slot& slot_;
  bool is_batch_ = false;
};

}  // namespace maze
