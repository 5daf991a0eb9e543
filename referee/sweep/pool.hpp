#pragma once

#include <functional>

#include "referee/process/worker.hpp"

namespace maze {

// Returns whether further tasks are wanted.
using Task = std::function<bool(Worker&, std::size_t index)>;

// Runs tasks 0 to count - 1, begun in that order, on up to `jobs` threads with a core each.
// The first exception stops new tasks, and is thrown once those under way have ended.
void run_parallel(Supervisor& supervisor, int jobs, std::size_t count, const Task& task);

// What was asked for, up to one a core. For zero, as many as the cores, the CPU quota and the free memory
// allow.
int usable_jobs(const Supervisor& supervisor, int asked, const Limits& limits);

}  // namespace maze
