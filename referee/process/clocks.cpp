#include "referee/process/clocks.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/magic.h>
#include <sys/vfs.h>

#include <array>

#include "referee/io/files.hpp"
#include "referee/io/text.hpp"

namespace maze {

double clock_s(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double process_cpu_s(pid_t pid) {
  clockid_t clock{};
  return clock_getcpuclockid(pid, &clock) == 0 ? clock_s(clock) : 0;
}

SchedulerTimes parse_schedstat(std::string_view text) {
  const std::vector<std::string_view> nanoseconds = words_in(text);
  if (nanoseconds.size() < 2) return {};
  return {parse_number<double>(nanoseconds[0]).value_or(0) / 1e9,
          parse_number<double>(nanoseconds[1]).value_or(0) / 1e9};
}

SchedulerClock::SchedulerClock() : file_(open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC)) {
  if (!file_.is_open() && errno != ENOENT && errno != EACCES) throw_errno("read the scheduler's statistics");
}

SchedulerTimes SchedulerClock::read() const {
  if (!is_available()) return {};
  std::array<char, 96> text{};
  const std::size_t size =
      checked(pread(file_.get(), text.data(), text.size(), 0), "read the scheduler's statistics");
  return parse_schedstat({text.data(), size});
}

std::optional<double> core_idle_s(int core) {
  // Some containers mount an imitation, in which a core that their neighbours hold is idle.
  struct statfs file_system {};
  if (statfs("/proc/stat", &file_system) != 0 || file_system.f_type != PROC_SUPER_MAGIC) return std::nullopt;

  const std::string text = read_file("/proc/stat", 16 * mebibyte);
  const auto line_at = text.find(fmt::format("\ncpu{} ", core));
  if (line_at == std::string::npos) return std::nullopt;
  constexpr std::size_t idle_column = 4;
  const std::string_view line = std::string_view(text).substr(line_at, 200);
  const auto ticks = parse_number<double>(words_in(line).at(idle_column));
  return ticks.value_or(0) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

}  // namespace maze
