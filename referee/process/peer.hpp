#pragma once

#include <functional>

#include "referee/process/child.hpp"
#include "referee/process/stall.hpp"
#include "referee/process/streams.hpp"

namespace maze {

// A program of ours that runs beside the one under test, on its core, and talks with it through us.
class Peer {
 public:
  // Told how the peer ended. Returns whether the program under test should go on.
  using OnEnd = std::function<bool(const Run&)>;

  // Since the last look.
  struct Usage {
    double cpu_s = 0;
    double waited_s = 0;
    bool is_busy = false;  // It runs, or sleeps of its own accord.
    bool is_stalled = false;
  };

  // `interactor` is our side of the peer's own input and output.
  Peer(Worker& worker, const Command& command, const Limits& limits, Interactor& interactor, OnEnd on_end);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer();

  // The three steps of a turn. Unless `may_speak`, its output waits in its pipe.
  void watch(bool may_speak);
  // Returns whether the program under test should go on.
  bool serve(Poller::Ready ready);
  void write_owed();
  bool may_have_spoken(Poller::Ready ready) const {
    return streams_.has_output(ready) || ready[Poller::peer_exit_slot];
  }
  // Undoes watch().
  void forget();

  Usage look();
  // Counts time as its own. It is ended past its limit on memory, or past that on time with `extra_s` added.
  void charge(double seconds, double extra_s);

  // For when the other program has gone. Serves it until it ends or waits for more input.
  void settle();

 private:
  bool end(Stop stop);

  Worker& worker_;
  Worker& companion_;
  Limits limits_;
  OnEnd on_end_;
  Streams streams_;
  StallDetector stalls_;
  std::optional<Child> child_;
  bool has_ended_ = false;
  bool may_speak_ = true;
  Usage last_usage_;
  double cpu_mark_ = 0;
  double waited_mark_ = 0;
  double resident_mib_ = 0;
  double spent_s_ = 0;
};

}  // namespace maze
