#pragma once

#include <sys/types.h>

#include <atomic>
#include <span>

#include "referee/io/files.hpp"

namespace maze {

// A small process that outlives this one by a moment, however it ends, and kills the programs it left.
// Meanwhile it moves any worker that is crowded off its core, as by a fork bomb, to where it can act.
class Guardian {
 public:
  // One program's entry, in memory shared with the guardian and with the program until it execs.
  struct Slot {
    std::atomic<bool> is_taken;
    std::atomic<pid_t> group;
    std::atomic<pid_t> worker;
    std::atomic<int> core;
    std::atomic<double> worker_due_s;  // When the worker should next look at the program.
    std::atomic<bool> was_moved;
    const char* failed_step;
    int error;
    double setup_cpu_s;
  };

  // `scratch` is removed if this process ends without destroying the guardian.
  explicit Guardian(const fs::path& scratch);
  Guardian(const Guardian&) = delete;
  Guardian& operator=(const Guardian&) = delete;
  ~Guardian();

  // The caller clears `is_taken` when done with it.
  Slot& take_slot();

 private:
  std::span<Slot> slots_;
  Descriptor lifeline_;
  pid_t pid_ = 0;
};

}  // namespace maze
