#include "referee/process/stall.hpp"

#include <fmt/format.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "referee/io/files.hpp"

namespace maze {
namespace {

// In rising order of how much it says about the program as a whole.
enum class Wait : std::uint8_t { for_other_threads, for_input, may_end_by_itself };

std::string opened_file(pid_t process, long descriptor) {
  std::error_code gone;
  return fs::read_symlink(fmt::format("/proc/{}/fd/{}", process, descriptor), gone);
}

Wait wait_on(pid_t process, long descriptor, const std::string& input) {
  const std::string file = opened_file(process, descriptor);
  if (file == input) return Wait::for_input;
  const bool is_internal = file.starts_with("pipe:") || file == "anon_inode:[eventfd]";
  return is_internal ? Wait::for_other_threads : Wait::may_end_by_itself;
}

Wait wait_on_epoll(pid_t process, long descriptor, const std::string& input) {
  Wait wait = Wait::for_other_threads;
  std::istringstream info(read_proc(process, fmt::format("fdinfo/{}", descriptor)));
  long watched = 0;
  for (std::string word; info >> word;) {
    if (word == "tfd:" && info >> watched) wait = std::max(wait, wait_on(process, watched, input));
  }
  return wait;
}

Wait wait_of(const Thread& thread, const std::string& input) {
  if (thread.state == 'Z') return Wait::for_other_threads;
  if (thread.state != 'S' || thread.catches_alarm || !read_proc(thread.process, "timers").empty()) {
    return Wait::may_end_by_itself;
  }
  std::istringstream call(read_proc(thread.process, fmt::format("task/{}/syscall", thread.id)));
  long number = -1;
  std::array<std::uint64_t, 4> argument{};
  call >> number >> std::hex >> argument[0] >> argument[1] >> argument[2] >> argument[3];
  const auto descriptor = static_cast<int>(argument[0]);
  switch (call ? number : -1) {
    case SYS_read:
    case SYS_readv: return wait_on(thread.process, descriptor, input);
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
      return static_cast<int>(argument[3]) < 0 ? wait_on_epoll(thread.process, descriptor, input)
                                               : Wait::may_end_by_itself;
    case SYS_futex: return argument[3] == 0 ? Wait::for_other_threads : Wait::may_end_by_itself;
    case SYS_wait4:
    case SYS_waitid: return Wait::for_other_threads;
    default: return Wait::may_end_by_itself;
  }
}

}  // namespace

bool StallDetector::is_stalled(const ProcessSnapshot& snapshot) {
  const std::string input = opened_file(getpid(), input_pipe_);
  Wait wait = Wait::for_other_threads;
  double ran_s = 0;
  for (const Thread& thread : snapshot.threads) {
    const auto names_it = [&](const std::string& prefix) { return thread.name.starts_with(prefix); };
    // A service thread at work, such as a garbage collector, may be what the others wait for.
    if (thread.state == 'S' && std::ranges::any_of(service_threads_, names_it)) continue;
    wait = std::max(wait, wait_of(thread, input));
    if (wait == Wait::may_end_by_itself) break;
    ran_s += thread.times.ran_s;
  }
  const auto before =
      std::exchange(blocked_after_s_, wait == Wait::for_input ? std::optional(ran_s) : std::nullopt);
  return before && before == blocked_after_s_;
}

}  // namespace maze
