#include "referee/process/guardian.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "referee/io/folders.hpp"
#include "referee/process/clocks.hpp"

namespace maze {
namespace {

constexpr int patience_ms = 25;

void move_if_late(Guardian::Slot& slot) {
  const bool is_late =
      slot.is_taken && slot.group > 0 && clock_s(CLOCK_MONOTONIC) > slot.worker_due_s + patience_ms / 1000.0;
  cpu_set_t others;
  if (!is_late || sched_getaffinity(0, sizeof others, &others) != 0) return;
  CPU_CLR(slot.core.load(), &others);
  if (sched_setaffinity(slot.worker, sizeof others, &others) == 0) slot.was_moved = true;
}

// A program writes its slot before exec closes its copy of the lifeline, so none is missed.
[[noreturn]] void keep_watch(int lifeline, std::span<Guardian::Slot> slots, const fs::path& scratch) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  prctl(PR_SET_NAME, "maze-guardian");
  dup2(lifeline, 0);
  closefrom(1);
  for (pollfd hang_up{0, POLLIN, 0}; poll(&hang_up, 1, patience_ms) <= 0;)
    std::ranges::for_each(slots, move_if_late);
  for (const Guardian::Slot& slot : slots) {
    if (!slot.is_taken) continue;
    if (const pid_t group = slot.group; group > 0) kill(-group, SIGKILL);
  }
  poll(nullptr, 0, patience_ms);  // For them to end.
  if (empty_folder(scratch)) rmdir(scratch.c_str());
  _exit(0);
}

}  // namespace

Guardian::Guardian(const fs::path& scratch) {
  constexpr std::size_t count = CPU_SETSIZE / 2;
  void* memory =
      mmap(nullptr, count * sizeof(Slot), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw_errno("share memory with the guardian process");
  slots_ = {static_cast<Slot*>(memory), count};

  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "create a pipe");
  const Descriptor watched_end(ends[0]);
  lifeline_ = Descriptor(ends[1]);
  pid_ = checked(fork(), "start the guardian process");
  if (pid_ == 0) keep_watch(watched_end.get(), slots_, scratch);
  setpgid(pid_, pid_);  // Out of reach of whatever ends our own group.
}

Guardian::~Guardian() {
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  munmap(slots_.data(), slots_.size_bytes());
}

Guardian::Slot& Guardian::take_slot() {
  for (Slot& slot : slots_) {
    if (!slot.is_taken.exchange(true)) return slot;
  }
  throw std::runtime_error("too many matches at once; lower --jobs");
}

}  // namespace maze
