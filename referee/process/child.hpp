#pragma once

#include <array>

#include "referee/process/command.hpp"
#include "referee/process/worker.hpp"

namespace maze {

// A running program, as the leader of a process group that does not outlive this object.
class Child {
 public:
  struct Remains {
    int status = 0;  // The leader's, as wait() gives it.
    double cpu_s = 0;
    double memory_mib = 0;  // The largest process's peak.
  };

  // `streams` become descriptors 0 to 2. Throws if the program cannot be started.
  Child(Worker& worker, const Command& command, std::array<int, 3> streams);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  // Becomes readable when the leader has ended.
  int exit_notice() const { return pidfd_.get(); }
  // CPU time that went into confining it, which is ours and not the program's.
  double setup_s() const { return slot_.setup_cpu_s; }

  // Kills the group and waits until all of it is gone.
  Remains end();

 private:
  Guardian::Slot& slot_;
  pid_t pid_ = 0;
  Descriptor pidfd_;
};

}  // namespace maze
