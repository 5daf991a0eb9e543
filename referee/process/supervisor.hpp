#pragma once

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <vector>

#include "referee/io/folders.hpp"
#include "referee/process/command.hpp"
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
  // A private folder that is removed however this process ends.
  const fs::path& scratch() const { return scratch_.path(); }

  // Whether the kernel has killed anything for lack of memory since this was made.
  bool has_machine_run_out_of_memory() const;

  // Calls `run_program` beside other threads' programs. If that overloads the machine, it waits for them to
  // end and calls it once more, alone.
  template <typename RunProgram>
  auto retry_alone(RunProgram run_program) {
    try {
      std::unique_lock queue(queue_);
      const std::shared_lock beside_others(running_);
      queue.unlock();
      return run_program();
    } catch (const MachineOverloaded& error) {
      log_retry(error);
    }
    const std::lock_guard queue(queue_);
    const std::lock_guard alone(running_);
    return run_program();
  }

 private:
  static void log_retry(const MachineOverloaded& error);

  std::vector<int> cores_;
  std::vector<int> ignored_signals_;
  std::uint64_t earlier_out_of_memory_kills_;
  ScratchFolder scratch_;
  Guardian guardian_;
  std::mutex queue_;  // Keeps new programs from starting while one waits to be alone.
  std::shared_mutex running_;
};

}  // namespace maze
