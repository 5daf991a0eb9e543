#include "referee/process/worker.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <sys/un.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "referee/process/snapshot.hpp"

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

Supervisor::Supervisor() : ignored_signals_{SIGPIPE} {
  cpu_set_t allowed;
  checked(sched_getaffinity(0, sizeof allowed, &allowed), "list the cores");
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores_.push_back(core);
  }
  signal(SIGCHLD, SIG_DFL);  // If it is ignored, exit statuses are lost.
  for (int number = 1; number < NSIG; ++number) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_IGN)
      ignored_signals_.push_back(number);
  }
  // A program's orphans come to us, so that we can wait until the last one is gone.
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphaned processes");
  checked(access("/proc/thread-self/children", R_OK), "watch programs without /proc/thread-self/children");
}

Worker::Worker(Supervisor& supervisor)
    : supervisor_(supervisor),
      alarm_(checked(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), "create a timer")),
      schedstat_(checked(open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC),
                         "read /proc/thread-self/schedstat")),
      core_claim_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)),
      buffer_(std::size_t{1} << 16U),
      slot_(supervisor.guardian().take_slot()) {
  const int core = claim_core(core_claim_, supervisor.cores());
  spdlog::debug("running programs on core {}", core);
  slot_.worker = gettid();
  slot_.core = core;
  slot_.was_moved = true;
  return_to_core();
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

double Worker::waited_s() const {
  std::array<char, 96> text{};
  checked(pread(schedstat_.get(), text.data(), text.size() - 1, 0), "read the scheduler's statistics");
  return parse_schedstat(text.data()).waited_s;
}

}  // namespace maze
