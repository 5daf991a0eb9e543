#include "referee/process/snapshot.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <memory>

#include "referee/io/descriptor.hpp"

namespace maze {
namespace {

// A task may end at any moment, and a setuid one keeps its details to itself. Other errors are ours.
void require_gone_or_private() {
  if (errno != ENOENT && errno != ESRCH && errno != EACCES && errno != EPERM) throw_errno("read /proc");
}

// The fields of proc_pid_stat(5) that are needed, by their numbers there.
enum StatField {
  first_number = 4,
  child_user = 16,
  child_system = 17,
  thread_count = 20,
  resident = 24,
  caught = 34
};

struct Stat {
  std::string name;
  char state = 'X';
  std::array<std::uint64_t, caught + 1> field{};
};

Stat read_stat(pid_t process, pid_t thread) {
  const std::string text = read_proc(process, fmt::format("task/{}/stat", thread));
  Stat stat;
  const auto name_begin = text.find('(') + 1;
  const auto name_end = text.rfind(") ");
  if (name_end == std::string::npos) return stat;
  stat.name = text.substr(name_begin, name_end - name_begin);
  stat.state = text[name_end + 2];
  const char* next = &text[name_end + 3];
  for (std::size_t number = first_number; number < stat.field.size(); ++number) {
    char* end = nullptr;
    stat.field[number] = std::strtoull(next, &end, 10);
    next = end;
  }
  return stat;
}

std::vector<pid_t> other_threads(pid_t process) {
  std::vector<pid_t> ids;
  DIR* folder = opendir(fmt::format("/proc/{}/task", process).c_str());
  if (folder == nullptr) {
    require_gone_or_private();
    return ids;
  }
  while (const dirent* entry = readdir(folder)) {
    const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
    if (id > 0 && id != process) ids.push_back(id);
  }
  closedir(folder);
  return ids;
}

void count_thread(ProcessSnapshot& snapshot, pid_t process, pid_t id, const Stat& stat) {
  const std::string schedstat = read_proc(process, fmt::format("task/{}/schedstat", id));
  if (schedstat.empty()) return;
  const bool catches_alarm = (stat.field[caught] & (1U << (SIGALRM - 1U))) != 0;
  snapshot.threads.push_back(
      {process, id, stat.name, stat.state, catches_alarm, parse_schedstat(schedstat.c_str())});

  const std::string children = read_proc(process, fmt::format("task/{}/children", id));
  char* end = nullptr;
  for (long child = std::strtol(children.c_str(), &end, 10); child > 0; child = std::strtol(end, &end, 10)) {
    // An orphan that changes parent during the snapshot is listed twice.
    if (std::ranges::count(snapshot.processes, child) == 0)
      snapshot.processes.push_back(static_cast<pid_t>(child));
  }
}

}  // namespace

double clock_s(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double process_cpu_s(pid_t pid) {
  clockid_t clock{};
  return clock_getcpuclockid(pid, &clock) == 0 ? clock_s(clock) : 0;
}

std::string read_proc(pid_t pid, const std::string& name) {
  const Descriptor file(open(fmt::format("/proc/{}/{}", pid, name).c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> text;  // NOLINT(*-member-init): read() fills what is used
  const ssize_t size = file.is_open() ? read(file.get(), text.data(), text.size()) : -1;
  if (size < 0) require_gone_or_private();
  return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

SchedulerTimes parse_schedstat(const char* text) {
  char* end = nullptr;
  const auto ran = static_cast<double>(std::strtoull(text, &end, 10));
  return {ran / 1e9, static_cast<double>(std::strtoull(end, nullptr, 10)) / 1e9};
}

bool ProcessSnapshot::is_runnable() const {
  return std::ranges::any_of(threads, [](const Thread& thread) { return thread.state == 'R'; });
}

double ProcessSnapshot::proportional_mib() const {
  double kib = 0;
  pid_t counted = 0;
  // A process whose first thread has ended shows its memory only through the others.
  for (const Thread& thread : threads) {
    if (thread.process == counted) continue;
    const std::string text = read_proc(thread.process, fmt::format("task/{}/smaps_rollup", thread.id));
    const auto label = text.find("\nPss:");
    if (label == std::string::npos) continue;
    kib += std::strtod(&text[label + 5], nullptr);
    counted = thread.process;
  }
  return kib / 1024;
}

ProcessSnapshot take_snapshot(pid_t leader, std::size_t most_threads) {
  ProcessSnapshot snapshot;
  snapshot.processes.push_back(leader);
  for (std::size_t i = 0; i < snapshot.processes.size() && snapshot.threads.size() <= most_threads; ++i) {
    const pid_t process = snapshot.processes[i];
    const Stat first = read_stat(process, process);
    count_thread(snapshot, process, process, first);
    std::uint64_t pages = first.field[resident];
    for (const pid_t id : first.field[thread_count] > 1 ? other_threads(process) : std::vector<pid_t>()) {
      if (snapshot.threads.size() > most_threads) break;
      const Stat stat = read_stat(process, id);
      count_thread(snapshot, process, id, stat);
      pages = std::max(pages, stat.field[resident]);
    }
    snapshot.resident_mib += static_cast<double>(pages * getpagesize()) / (1024 * 1024);
    snapshot.cpu_s +=
        process_cpu_s(process) + static_cast<double>(first.field[child_user] + first.field[child_system]) /
                                     static_cast<double>(sysconf(_SC_CLK_TCK));
  }
  return snapshot;
}

}  // namespace maze
