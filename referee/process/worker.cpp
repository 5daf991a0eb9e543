#include "referee/process/worker.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <sys/un.h>

#include <algorithm>
#include <cmath>

#include "referee/process/fork_server.hpp"

namespace maze {
namespace {

void keep_to(std::span<const int> cores) {
  cpu_set_t set;
  CPU_ZERO(&set);
  for (const int core : cores) CPU_SET(core, &set);
  sched_setaffinity(0, sizeof set, &set);
}

// Referees side by side share out the cores by binding a socket to each core's name. The name is abstract
// and nothing listens, so a claim leaves no file and ends with its process.
int claim_core(const Descriptor& claim, std::span<const int> cores) {
  const std::size_t first = std::ranges::find(cores, sched_getcpu()) - cores.begin();
  for (std::size_t attempt = 0;; ++attempt) {
    const int core = cores[(first + attempt) % cores.size()];
    sockaddr_un address{.sun_family = AF_UNIX, .sun_path = {}};
    fmt::format("maze-referee-core-{}-{}", core, attempt / cores.size()).copy(&address.sun_path[1], 64);
    if (bind(claim.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 ||
        errno != EADDRINUSE) {
      return core;
    }
  }
}

}  // namespace

Worker::Worker(Supervisor& supervisor) : Worker(supervisor, nullptr) {}

Worker::Worker(Supervisor& supervisor, const Worker* beside)
    : supervisor_(supervisor),
      alarm_(checked(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), "create a timer")),
      core_claim_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)),
      buffer_(std::size_t{1} << 16U),
      slot_(supervisor.guardian().take_slot()) {
  const int core = beside != nullptr ? beside->core() : claim_core(core_claim_, supervisor.cores());
  spdlog::debug("running programs on core {}", core);
  slot_.worker = gettid();
  slot_.core = core;
  slot_.was_moved = true;
  slot_.worker_due_s = HUGE_VAL;
  return_to_core();
  tracer_.emplace();
}

Worker& Worker::companion(Companion role) {
  std::unique_ptr<Worker>& companion = companions_[static_cast<std::size_t>(role)];
  if (!companion) companion.reset(new Worker(supervisor_, this));
  return *companion;
}

void Worker::return_to_core() {
  const int core = slot_.core;
  if (slot_.was_moved.exchange(false)) keep_to({&core, 1});
}

Worker::~Worker() {
  set_batch(false);
  keep_to(supervisor_.cores());
  slot_.is_taken = false;
}

void Worker::set_batch(bool is_batch) {
  const sched_param priority{};
  if (std::exchange(is_batch_, is_batch) != is_batch)
    sched_setscheduler(0, is_batch ? SCHED_BATCH : SCHED_OTHER, &priority);
}

void Worker::set_alarm(double seconds) {
  slot_.worker_due_s = clock_s(CLOCK_MONOTONIC) + seconds;
  double whole = 0;
  const double fraction = std::modf(seconds, &whole);
  const itimerspec when{{}, {static_cast<time_t>(whole), static_cast<long>(fraction * 1e9)}};
  checked(timerfd_settime(alarm(), 0, &when, nullptr), "set a timer");
}

}  // namespace maze
