#include "referee/sweep/pool.hpp"

#include <algorithm>
#include <mutex>
#include <thread>

namespace maze {

int usable_jobs(const Supervisor& supervisor, int jobs) {
  const auto cores = static_cast<int>(supervisor.cores().size());
  return jobs == 0 ? cores : std::min(jobs, cores);
}

void run_parallel(Supervisor& supervisor, int jobs, std::size_t count, const Task& task) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      Worker worker(supervisor);
      for (std::size_t index = next++; index < count; index = next++) {
        if (!task(worker, index)) next = count;
      }
    } catch (...) {
      next = count;
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> workers;
    while (workers.size() < std::min<std::size_t>(count, usable_jobs(supervisor, jobs)))
      workers.emplace_back(work);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace maze
