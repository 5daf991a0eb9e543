// How much of this machine is ours to use.
#pragma once

#include <cstdint>
#include <limits>

#include "referee/io/files.hpp"

namespace maze {

struct Capacity {
  double cpus = std::numeric_limits<double>::infinity();  // A control group's quota.
  double free_mib = std::numeric_limits<double>::infinity();

  // How many programs of this memory limit fit at once: from 1 to `cores`.
  int jobs(int cores, int memory_mib) const;
};

// From /proc, and from this process's control groups of either version and those above them.
// Tests pass another root.
Capacity read_capacity(const fs::path& root = "/");

// How often the kernel has killed a process for lack of memory since the machine started.
std::uint64_t out_of_memory_kills();

}  // namespace maze
