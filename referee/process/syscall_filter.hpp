#pragma once

#include <linux/filter.h>

#include <vector>

namespace maze {

// The system calls that a confined program may make, compiled once. It closes what Landlock leaves open:
// sockets, file metadata, other processes, and leaving the process group or the core.
class SyscallFilter {
 public:
  // Where Landlock cannot scope signals, a program may signal only itself and its whole group.
  explicit SyscallFilter(bool landlock_scopes_signals);

  // For a child between vfork and exec: it makes system calls only.
  bool install() const noexcept;

 private:
  std::vector<sock_filter> program_;
};

}  // namespace maze
