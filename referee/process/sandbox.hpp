#pragma once

#include <memory>
#include <vector>

#include "referee/io/descriptor.hpp"
#include "referee/io/files.hpp"
#include "referee/process/syscall_filter.hpp"

namespace maze {

// What a confined program may touch, beside the system's programs and libraries.
struct Access {
  std::vector<fs::path> readable{};
  std::vector<fs::path> writable{};
  // Kept out even where they lie inside a readable folder.
  std::vector<fs::path> hidden{};
};

// Whether every confined program may read it. The path must be canonical.
bool is_system_path(const fs::path& path);

// The version of Landlock that this kernel has, or 0.
int landlock_version();

// This kernel's means of confinement.
class Confinement {
 public:
  // Throws if `version` is 0. Tests pass lower ones than the kernel's.
  explicit Confinement(int version = landlock_version());

  int version() const { return version_; }
  const SyscallFilter& filter() const { return filter_; }

 private:
  int version_;
  SyscallFilter filter_;
};

// One program's confinement, prepared once for any number of launches.
class Sandbox {
 public:
  Sandbox(std::shared_ptr<const Confinement> confinement, const Access& access);

  // For a child between vfork and exec: it makes system calls only.
  bool enter() const noexcept;

 private:
  std::shared_ptr<const Confinement> confinement_;
  Descriptor ruleset_;
  std::vector<Descriptor> held_files_;
};

}  // namespace maze
