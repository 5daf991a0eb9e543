#include "referee/process/child.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <boost/version.hpp>
#include <csignal>
#include <fstream>

#define BOOST_POSIX_HAS_VFORK 1
#if BOOST_VERSION >= 108600
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
#else
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
#endif

#include "referee/process/resource_limits.hpp"
#include "referee/process/sandbox.hpp"

namespace maze {
namespace {

namespace bp = boost::process;

std::vector<char*> as_pointers(const std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Runs in the child, which borrows our memory until exec and so may only make system calls.
// Returns the step that failed, or null.
const char* prepare(const Command& command, std::size_t stack, std::array<int, 3> streams,
                    std::span<const int> ignored_signals) {
  for (int number = 0; number < 3; ++number) {
    if (dup2(streams[number], number) < 0) return "connect";
  }
  for (const int number : ignored_signals) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // As the reaper of its own orphans, the leader keeps all its descendants where a snapshot finds them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  set_program_limits(stack);
  if (!command.folder.empty() && chdir(command.folder.c_str()) != 0) return "enter the folder of";
  if (command.sandbox && !command.sandbox->enter()) return "confine (if you trust it, pass --no-sandbox)";
  closefrom(3);
  return nullptr;
}

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

// A child of vfork starts with our own peak on its record. Below that, pages touched are the best guess.
double peak_mib(const rusage& child, const rusage& self) {
  const long kib = child.ru_maxrss > self.ru_maxrss + 1024
                       ? child.ru_maxrss
                       : std::min({child.ru_maxrss, child.ru_minflt * (getpagesize() / 1024), 8192L});
  return static_cast<double>(kib) / 1024;
}

}  // namespace

Child::Child(Worker& worker, const Command& command, const Limits& limits, std::array<int, 3> streams)
    : slot_(worker.slot()), tracer_(worker.tracer()) {
  const std::size_t stack = stack_bytes(limits);
  const pid_t referee = getpid();
  std::vector<char*> arguments = as_pointers(command.words);
  std::vector<char*> environment = as_pointers(command.environment);
  Guardian::Slot& slot = slot_;
  slot.failed_step = nullptr;
  const auto fail = [&slot](const char* step) {
    slot.error = errno;
    slot.failed_step = step;
    _exit(127);
  };

  std::error_code error;
  bp::child child(
      bp::extend::on_setup([&](auto& launch) {
        launch.exe = arguments.front();
        launch.cmd_line = arguments.data();
        launch.env = environment.data();
      }),
      bp::extend::on_exec_setup([&](auto& /*launch*/) {
        setpgid(0, 0);
        slot.group = getpid();
        // Otherwise it would wait for the tracer for ever if we were killed just now.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != referee || !tracer_.attach_to(getpid())) fail("watch");
        if (const char* step = prepare(command, stack, streams, worker.supervisor().ignored_signals()))
          fail(step);
        slot.setup_cpu_s = clock_s(CLOCK_THREAD_CPUTIME_ID);
      }),
      bp::extend::on_exec_error([&](auto& /*launch*/, const std::error_code& /*error*/) { fail("start"); }),
      bp::posix::use_vfork, error);
  if (error) throw std::system_error(error, "cannot start " + command.words.front());
  child.detach();
  pid_ = child.id();

  if (slot.failed_step == nullptr) return;
  end();
  throw std::system_error(slot.error, std::generic_category(),
                          fmt::format("cannot {} {}", slot.failed_step, command.words.front()));
}

Child::Child(Worker& worker, pid_t copy)
    : slot_(worker.slot()), tracer_(worker.tracer()), pid_(copy), is_copy_(true) {
  if (!tracer_.attach_to(copy)) throw_errno("watch a program");
  slot_.setup_cpu_s = process_cpu_s(copy);
}

Child::~Child() {
  if (pid_ != 0) end();
}

Child::Exit Child::so_far() const {
  std::ifstream file(fmt::format("/proc/{}/status", pid_));
  double peak_kib = 0;
  for (std::string word; file >> word;) {
    if (word == "VmHWM:") file >> peak_kib;
  }
  return {0, process_cpu_s(pid_), peak_kib / 1024};
}

Child::Exit Child::end() {
  const pid_t leader = std::exchange(pid_, 0);
  tracer_.kill_group(leader);
  slot_.group = 0;

  Exit exit;
  rusage self{};
  getrusage(RUSAGE_SELF, &self);
  rusage usage{};
  int status = 0;
  for (pid_t wanted = leader; TEMP_FAILURE_RETRY(wait4(wanted, &status, __WALL, &usage)) > 0;
       wanted = -leader) {
    if (wanted == leader) exit = {status, seconds(usage.ru_utime) + seconds(usage.ru_stime)};
    exit.memory_mib = std::max(
        exit.memory_mib, is_copy_ ? static_cast<double>(usage.ru_maxrss) / 1024 : peak_mib(usage, self));
  }
  tracer_.kill_strays();
  return exit;
}

}  // namespace maze
