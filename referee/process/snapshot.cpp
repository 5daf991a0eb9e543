#include "referee/process/snapshot.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <set>

#include "referee/io/folders.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

// A task may end at any moment, and a setuid one keeps its details to itself. Other errors are ours.
void require_gone_or_private() {
  if (errno != ENOENT && errno != ESRCH && errno != EACCES && errno != EPERM) throw_errno("read /proc");
}

struct Stat {
  std::string name;
  char state = 'X';
  std::uint64_t children_ticks = 0;
  std::uint64_t threads = 0;
  std::uint64_t resident_pages = 0;
  std::uint64_t caught_signals = 0;
};

Stat read_stat(pid_t process, pid_t thread) {
  const std::string text = read_proc(process, fmt::format("task/{}/stat", thread));
  const auto name_begin = text.find('(') + 1;
  const auto name_end = text.rfind(") ");
  if (name_end == std::string::npos) return {};
  const std::vector<std::string_view> after_name = words_in(std::string_view(text).substr(name_end + 1));
  // By its number in proc_pid_stat(5), where the state is the third.
  const auto field = [&](std::size_t number) {
    return parse_number<std::uint64_t>(after_name.at(number - 3)).value_or(0);
  };
  return {.name = text.substr(name_begin, name_end - name_begin),
          .state = after_name.at(0).front(),
          .children_ticks = field(16) + field(17),
          .threads = field(20),
          .resident_pages = field(24),
          .caught_signals = field(34)};
}

// The names in a folder such as /proc/PID/task.
std::vector<int> numbers_in(const std::string& path) {
  std::vector<int> numbers;
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) {
    require_gone_or_private();
    return numbers;
  }
  while (const dirent* entry = readdir(folder)) {
    if (const auto number = parse_number<int>(entry->d_name)) numbers.push_back(*number);
  }
  closedir(folder);
  return numbers;
}

void add_thread(ProcessSnapshot& snapshot, pid_t process, pid_t id, const Stat& stat) {
  if (stat.state == 'X') return;
  const bool catches_alarm = (stat.caught_signals & (1U << (SIGALRM - 1U))) != 0;
  const SchedulerTimes times = parse_schedstat(read_proc(process, fmt::format("task/{}/schedstat", id)));
  snapshot.threads.push_back({process, id, stat.name, stat.state, catches_alarm, times});

  const std::string children = read_proc(process, fmt::format("task/{}/children", id));
  for (const std::string_view word : words_in(children)) {
    // An orphan that changes parent during the snapshot is listed twice.
    const pid_t child = parse_number<pid_t>(word).value_or(process);
    if (std::ranges::count(snapshot.processes, child) == 0) snapshot.processes.push_back(child);
  }
}

// A process whose first thread has ended shows its memory and files only through the others.
std::vector<const Thread*> living_thread_of_each_process(const std::vector<Thread>& threads) {
  std::vector<const Thread*> found;
  for (const Thread& thread : threads) {
    const bool is_next_process = found.empty() || found.back()->process != thread.process;
    if (is_next_process && thread.state != 'Z') found.push_back(&thread);
  }
  return found;
}

double read_mib(const Thread& thread, std::string_view file, std::string_view label) {
  const std::string text = read_proc(thread.process, fmt::format("task/{}/{}", thread.id, file));
  return number_after<double>(label, text).value_or(0) / 1024;
}

}  // namespace

std::string read_proc(pid_t pid, const std::string& name) {
  const Descriptor file(open(fmt::format("/proc/{}/{}", pid, name).c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> text;  // NOLINT(*-member-init): read() fills what is used
  const ssize_t size = file.is_open() ? read(file.get(), text.data(), text.size()) : -1;
  if (size < 0) require_gone_or_private();
  return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

char thread_state(pid_t process, pid_t id) { return read_stat(process, id).state; }

double ProcessSnapshot::proportional_mib() const {
  double mib = 0;
  for (const Thread* thread : living_thread_of_each_process(threads))
    mib += read_mib(*thread, "smaps_rollup", "\nPss:");
  return mib;
}

double ProcessSnapshot::stack_mib() const {
  double mib = 0;
  for (const Thread* thread : living_thread_of_each_process(threads))
    mib = std::max(mib, read_mib(*thread, "status", "\nVmStk:"));
  return mib;
}

std::uint64_t ProcessSnapshot::unnamed_file_bytes() const {
  std::set<ino_t> counted;
  std::uint64_t bytes = 0;
  for (const Thread* thread : living_thread_of_each_process(threads)) {
    const std::string folder = fmt::format("/proc/{}/task/{}/fd/", thread->process, thread->id);
    for (const int descriptor : numbers_in(folder)) {
      struct stat file {};
      if (stat((folder + std::to_string(descriptor)).c_str(), &file) != 0) continue;
      const bool is_unnamed = S_ISREG(file.st_mode) && file.st_nlink == 0;
      if (is_unnamed && counted.insert(file.st_ino).second) bytes += rounded_size(file.st_size);
    }
  }
  return bytes;
}

ProcessSnapshot take_snapshot(pid_t leader, std::size_t most_threads) {
  ProcessSnapshot snapshot;
  snapshot.processes.push_back(leader);
  for (std::size_t i = 0; i < snapshot.processes.size() && snapshot.threads.size() <= most_threads; ++i) {
    const pid_t process = snapshot.processes[i];
    const Stat first = read_stat(process, process);
    add_thread(snapshot, process, process, first);
    std::uint64_t pages = first.resident_pages;
    if (first.threads > 1) {
      for (const pid_t id : numbers_in(fmt::format("/proc/{}/task", process))) {
        if (id == process || snapshot.threads.size() > most_threads) continue;
        const Stat stat = read_stat(process, id);
        add_thread(snapshot, process, id, stat);
        pages = std::max(pages, stat.resident_pages);
      }
    }
    snapshot.resident_mib += static_cast<double>(pages * getpagesize()) / mebibyte;
    const double children_s =
        static_cast<double>(first.children_ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    snapshot.cpu_s += process_cpu_s(process) + children_s;
  }
  return snapshot;
}

}  // namespace maze
