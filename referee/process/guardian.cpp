#include "referee/process/guardian.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "referee/process/census.hpp"

namespace maze {
namespace {

constexpr int patience_ms = 25;

void move_if_late(Guardian::Post& post) {
  const bool is_late =
      post.is_taken && post.group > 0 && clock_s(CLOCK_MONOTONIC) > post.worker_due_s + patience_ms / 1000.0;
  cpu_set_t others;
  if (!is_late || sched_getaffinity(0, sizeof others, &others) != 0) return;
  CPU_CLR(post.core.load(), &others);
  if (sched_setaffinity(post.worker, sizeof others, &others) == 0) post.was_moved = true;
}

// A program writes its post before exec closes its copy of the lifeline, so none is missed.
[[noreturn]] void keep_watch(int lifeline, std::span<Guardian::Post> posts) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  prctl(PR_SET_NAME, "maze-guardian");
  dup2(lifeline, 0);
  syscall(SYS_close_range, 1, ~0U, 0);
  for (pollfd hang_up{0, POLLIN, 0}; poll(&hang_up, 1, patience_ms) <= 0;)
    std::ranges::for_each(posts, move_if_late);
  for (const Guardian::Post& post : posts) {
    if (!post.is_taken) continue;
    if (const pid_t group = post.group; group > 0) kill(-group, SIGKILL);
  }
  _exit(0);
}

}  // namespace

Guardian::Guardian() {
  if (syscall(SYS_close_range, ~0U, ~0U, 0) != 0)
    throw_errno("run programs on a kernel older than Linux 5.9");
  constexpr std::size_t count = CPU_SETSIZE / 2;
  void* memory =
      mmap(nullptr, count * sizeof(Post), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw_errno("share memory with the guardian process");
  posts_ = {static_cast<Post*>(memory), count};

  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "create a pipe");
  const Descriptor watched_end(ends[0]);
  lifeline_ = Descriptor(ends[1]);
  pid_ = checked(fork(), "start the guardian process");
  if (pid_ == 0) keep_watch(watched_end.get(), posts_);
  setpgid(pid_, pid_);  // Out of reach of whatever ends our own group.
}

Guardian::~Guardian() {
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  munmap(posts_.data(), posts_.size_bytes());
}

Guardian::Post& Guardian::take_post() {
  for (Post& post : posts_) {
    if (!post.is_taken.exchange(true)) return post;
  }
  throw std::runtime_error("too many matches at once; lower --jobs");
}

}  // namespace maze
