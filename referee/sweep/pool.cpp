#include "referee/sweep/pool.hpp"

#include <algorithm>
#include <mutex>
#include <thread>

#include "referee/process/capacity.hpp"

namespace maze {

int usable_jobs(const Supervisor& supervisor, int asked, const Limits& limits) {
  const auto cores = static_cast<int>(supervisor.cores().size());
  return asked == 0 ? read_capacity().jobs(cores, limits.memory_mib) : std::min(asked, cores);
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
    while (workers.size() < std::min<std::size_t>(count, jobs)) workers.emplace_back(work);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace maze
