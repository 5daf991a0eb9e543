// The kernel's per-process limits: those that a program gets, and those that `ulimit` has put on us.
#pragma once

#include <string_view>

#include "referee/process/run.hpp"

namespace maze {

// Raises this process's soft limits to the hard ones, so that they decide no verdict.
void lift_soft_limits();

// The memory limit, within what the machine can give to each thread.
std::size_t stack_bytes(const Limits& limits);

// For a child between vfork and exec: it makes system calls only.
void set_program_limits(std::size_t stack_bytes) noexcept;

// Throws CannotJudge if a limit that we inherited may be why the run went wrong. `failure` is quoted.
void require_no_suspect_limit(const Run& run, const Limits& limits, std::string_view failure);

}  // namespace maze
