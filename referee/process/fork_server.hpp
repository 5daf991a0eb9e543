// An interpreter that has got a program ready, and forks a copy of itself for each run. It is confined like
// the program, and lives in one of its workspaces.
//
// It says "ready" on a socket, and is sent three descriptors. Its copy makes those its streams, says its own
// process id, and waits for a byte before it starts the program. When the copy has gone, it says "ready"
// again.
#pragma once

#include <atomic>

#include "referee/process/child.hpp"
#include "referee/process/workspace.hpp"

namespace maze {

// How a program can be started warm. Threads may share it.
struct WarmStart {
  std::shared_ptr<WorkspacePool> workspaces;
  // From the program's command to that of its server.
  Command (*server_command)(Command);
  std::atomic<bool> is_proven = false;  // It has won a match both ways, and not been slow since.
  std::atomic<bool> is_given_up = false;
  std::atomic<double> saved_s = 0;  // How long its server took to get ready.
};

// It says nothing about the program, which must be started afresh.
class WarmStartFailed : public std::runtime_error {
 public:
  WarmStartFailed() : std::runtime_error("a warm start failed") {}
};

class ForkServer {
 public:
  // All that can wait for the server throws WarmStartFailed if it does not answer in time.
  ForkServer(Worker& worker, std::shared_ptr<WarmStart> program, const Limits& limits);

  bool serves(const WarmStart& program) const { return program_.get() == &program; }
  double memory_mib() const { return memory_mib_; }

  // The program's own command, with its workspace as new.
  const Command& fresh_command();
  // Returns the id of a copy that waits for start().
  pid_t fork(std::array<int, 3> streams);
  void start();
  // Call this once the copy has been ended.
  void await_ready();

 private:
  std::string receive();

  std::shared_ptr<WarmStart> program_;
  WorkspacePool::Lease workspace_;
  Descriptor socket_;
  std::optional<Child> server_;
  double memory_mib_ = 0;
};

}  // namespace maze
