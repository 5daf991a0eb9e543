#pragma once

#include <functional>

#include "referee/process/child.hpp"
#include "referee/process/input_writer.hpp"
#include "referee/process/pipe.hpp"
#include "referee/process/stall.hpp"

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
  static bool may_have_spoken(Poller::Ready ready) { return ready[output] || ready[exit]; }
  // Undoes watch().
  void forget();

  Usage look();
  // Counts time as its own. It is ended past its limit on memory, or past that on time with `extra_s` added.
  void charge(double seconds, double extra_s);

  // For when the other program has gone. Serves it until it ends or waits for more input.
  void settle();

 private:
  enum Watched : std::uint8_t { output = Poller::first_peer_slot, errors, exit, input };

  bool end(Stop stop);
  std::size_t read_output();
  std::size_t read_errors();

  Worker& worker_;
  Worker& seat_;
  Limits limits_;
  Interactor& interactor_;
  OnEnd on_end_;
  Pipe input_{&Pipe::writer};
  Pipe output_{&Pipe::reader};
  Pipe errors_{&Pipe::reader};
  InputWriter writer_;
  StallDetector stalls_;
  HeadAndTail stderr_;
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
