#pragma once

#include <array>

#include "referee/process/command.hpp"
#include "referee/process/worker.hpp"

namespace maze {

// A running program, as the leader of a process group that does not outlive this object.
class Child {
 public:
  struct Exit {
    int status = 0;         // The leader's, as wait() gives it.
    double cpu_s = 0;       // The leader's, with that of the children that it waited for.
    double memory_mib = 0;  // The largest process's peak.
  };

  // `streams` become descriptors 0 to 2. Throws if the program cannot be started.
  Child(Worker& worker, const Command& command, const Limits& limits, std::array<int, 3> streams);
  // Takes over a fork server's copy, which has not started yet. That leads no group, and so may not fork.
  Child(Worker& worker, pid_t copy);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  bool is_copy() const { return is_copy_; }
  // CPU time that went into confining it, which is ours and not the program's.
  double setup_s() const { return slot_.setup_cpu_s; }

  // The figures of the leader so far.
  Exit so_far() const;
  // Kills the group and waits until all of it is gone.
  Exit end();

 private:
  Guardian::Slot& slot_;
  Tracer& tracer_;
  pid_t pid_ = 0;
  bool is_copy_ = false;
};

}  // namespace maze
