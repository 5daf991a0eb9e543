#include "referee/process/resource_limits.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "referee/io/files.hpp"

namespace maze {
namespace {

constexpr rlim_t most_descriptors = 256;

rlim_t hard_limit(__rlimit_resource resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_max;
}

void limit_to(__rlimit_resource resource, rlim_t wanted) {
  const rlim_t value = std::min(wanted, hard_limit(resource));
  const rlimit limit{value, value};
  setrlimit(resource, &limit);
}

// A process's task folder has two links, and one more for each thread.
std::size_t tasks_of_this_user() {
  std::size_t tasks = 0;
  for (const auto& entry : fs::directory_iterator("/proc")) {
    struct stat folder {};
    if (stat((entry.path() / "task").c_str(), &folder) == 0 && folder.st_uid == getuid())
      tasks += folder.st_nlink - 2;
  }
  return tasks;
}

bool is_short_of_tasks() {
  struct sysinfo machine {};
  sysinfo(&machine);
  const rlim_t limit = hard_limit(RLIMIT_NPROC);
  return limit < machine.procs + max_tasks && limit < tasks_of_this_user() + max_tasks;
}

// As the flag of `ulimit`, or empty if all leave enough room.
std::string_view suspect_limit(const Run& run, const Limits& limits) {
  // Runtimes reserve far more addresses than they use: Java and Node about 2 GiB, beside heap and stacks.
  const rlim_t addresses = (2048 + 2 * limits.memory_mib) * mebibyte + run.most_tasks * stack_bytes(limits);
  const bool has_crashed = run.stop == Stop::exited && run.status != 0;
  const int signal = has_crashed && WIFSIGNALED(run.status) ? WTERMSIG(run.status) : 0;
  if (hard_limit(RLIMIT_AS) < addresses) return "-v";
  if (hard_limit(RLIMIT_DATA) < addresses) return "-d";
  if (run.may_have_hit_file_size && hard_limit(RLIMIT_FSIZE) <= max_written_bytes) return "-f";
  if (has_crashed && hard_limit(RLIMIT_NOFILE) < most_descriptors) return "-n";
  if (signal == SIGSEGV && hard_limit(RLIMIT_STACK) < stack_bytes(limits)) return "-s";
  if (signal == SIGKILL && static_cast<double>(hard_limit(RLIMIT_CPU)) <= limits.time_s) return "-t";
  return is_short_of_tasks() ? "-u" : "";
}

}  // namespace

void lift_soft_limits() {
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_NOFILE, RLIMIT_NPROC})
    limit_to(resource, RLIM_INFINITY);
}

// The C library reserves this much for each thread too, and the kernel refuses more than the machine has.
std::size_t stack_bytes(const Limits& limits) {
  static const std::size_t machine_bytes = sysconf(_SC_PHYS_PAGES) * getpagesize();
  return std::min({limits.memory_mib * mebibyte, 1024 * mebibyte, machine_bytes / 2});
}

void set_program_limits(std::size_t stack_bytes) noexcept {
  limit_to(RLIMIT_STACK, stack_bytes);
  limit_to(RLIMIT_CORE, 0);
  limit_to(RLIMIT_NOFILE, most_descriptors);
  limit_to(RLIMIT_FSIZE, 4 * max_written_bytes);
}

void require_no_suspect_limit(const Run& run, const Limits& limits, std::string_view failure) {
  const std::string_view flag = suspect_limit(run, limits);
  if (flag.empty()) return;
  throw CannotJudge(
      fmt::format("the program failed, but `ulimit {}` leaves it less than a match allows, so that is no "
                  "verdict. Run the "
                  "referee from a shell without that limit.{}{}",
                  flag, failure.empty() ? "" : " The failure: ", failure));
}

}  // namespace maze
