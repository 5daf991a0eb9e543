#pragma once

#include <sys/epoll.h>

#include <array>
#include <bitset>

#include "referee/io/descriptor.hpp"
#include "referee/process/direct_calls.hpp"

namespace maze {

// Waits on a few descriptors, each in a numbered slot. Unlike poll(), it registers them once and not on every
// turn, which shows in a small turn's cost.
class Poller {
 public:
  static constexpr std::size_t exit_slot = 0;
  static constexpr std::size_t alarm_slot = 1;
  static constexpr std::size_t peer_exit_slot = 2;
  // Each is the first of three.
  static constexpr std::size_t streams_slot = 3;
  static constexpr std::size_t peer_streams_slot = 6;
  static constexpr std::size_t slots = 9;
  using Ready = std::bitset<slots>;

  Poller() { watched_.fill(-1); }

  // Call this before closing the descriptor that is in the slot.
  void forget(std::size_t slot) {
    const int before = std::exchange(watched_[slot], -1);
    if (before >= 0) epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, before, nullptr);
  }

  // A descriptor of -1 empties the slot.
  void watch(std::size_t slot, int descriptor, std::uint32_t events = EPOLLIN) {
    if (watched_[slot] == descriptor) return;
    forget(slot);
    watched_[slot] = descriptor;
    epoll_event event{events, {.u64 = slot}};
    if (descriptor >= 0)
      checked(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, descriptor, &event), "watch the program");
  }

  // The slots that are ready, which may be none.
  Ready wait() {
    const int count = direct::epoll_wait(epoll_.get(), events_);
    if (count < 0 && errno != EINTR) throw_errno("wait for the program");
    Ready ready;
    for (int i = 0; i < count; ++i) ready[events_[i].data.u64] = true;
    return ready;
  }

 private:
  Descriptor epoll_{checked(epoll_create1(EPOLL_CLOEXEC), "watch the program")};
  std::array<int, slots> watched_{};
  std::array<epoll_event, slots> events_{};
};

}  // namespace maze
