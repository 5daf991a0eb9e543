// The kernel's per-process limits: those that a program gets, and those that `ulimit` has put on us.
#pragma once

#include <string>

#include "referee/process/command.hpp"

namespace maze {

// Raises this process's soft limits to the hard ones, so that they decide no verdict.
void lift_soft_limits();

// The memory limit, within what the machine can give to each thread.
std::size_t stack_bytes(const Limits& limits);

// For a child between vfork and exec: it makes system calls only.
void set_program_limits(std::size_t stack_bytes) noexcept;

// An inherited limit that may be why a program with this many tasks ended with this wait status, as the
// command that sets it, such as "ulimit -v". Empty if all leave enough room.
std::string suspect_limit(const Limits& limits, std::size_t tasks, int status);

}  // namespace maze
