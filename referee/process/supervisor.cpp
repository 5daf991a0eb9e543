#include "referee/process/supervisor.hpp"

#include <sched.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>

#include <csignal>

#include "referee/process/capacity.hpp"
#include "referee/process/resource_limits.hpp"

namespace maze {

Supervisor::Supervisor()
    : ignored_signals_{SIGPIPE},
      earlier_out_of_memory_kills_(out_of_memory_kills()),
      scratch_(fs::canonical(fs::temp_directory_path())),
      guardian_(scratch_.path()) {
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
  lift_soft_limits();
  // A program's orphans come to us, so that we can wait until the last one is gone.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

bool Supervisor::has_machine_run_out_of_memory() const {
  return out_of_memory_kills() > earlier_out_of_memory_kills_;
}

void Supervisor::log_retry(const MachineOverloaded& error) {
  spdlog::warn("running a program again, alone, because {}", error.what());
}

}  // namespace maze
