#include "referee/process/peer.hpp"

#include <algorithm>

namespace maze {

Peer::Peer(Worker& worker, const Command& command, const Limits& limits, Interactor& interactor, OnEnd on_end)
    : worker_(worker),
      companion_(worker.companion(Worker::Companion::peer)),
      limits_(limits),
      on_end_(std::move(on_end)),
      streams_(worker, Poller::peer_streams_slot, interactor, false),
      stalls_(streams_.input_pipe(), command.service_threads) {
  worker.return_to_core();
  worker.set_batch(false);
  companion_.tracer().reset(command.is_traced);
  child_.emplace(companion_, command, limits, streams_.program_ends());
  streams_.close_program_ends();
}

Peer::~Peer() { forget(); }

void Peer::forget() {
  streams_.forget();
  worker_.poller().forget(Poller::peer_exit_slot);
}

void Peer::watch(bool may_speak) {
  if (has_ended_) return;
  may_speak_ = may_speak;
  streams_.watch(may_speak);
  worker_.poller().watch(Poller::peer_exit_slot, companion_.tracer().exit_notice());
}

bool Peer::serve(Poller::Ready ready) {
  if (ready[Poller::peer_exit_slot]) return end(Stop::exited);
  if (streams_.has_errors(ready)) streams_.pass_errors();
  if (streams_.has_output(ready)) streams_.pass_output();
  if (streams_.has_room(ready)) streams_.write_owed();
  return true;
}

void Peer::write_owed() {
  if (!has_ended_) streams_.write_owed();
}

bool Peer::end(Stop stop) {
  forget();
  last_usage_ = look();
  has_ended_ = true;
  const Child::Exit ending = child_->end();
  streams_.drain_errors();
  streams_.drain_output();
  return on_end_({.stop = stop, .status = ending.status, .stderr_text = streams_.stderr_text()});
}

Peer::Usage Peer::look() {
  if (has_ended_)
    return {.cpu_s = std::exchange(last_usage_.cpu_s, 0), .waited_s = std::exchange(last_usage_.waited_s, 0)};
  const Tracer::Usage usage = companion_.tracer().look(child_->pid());
  resident_mib_ = usage.snapshot.resident_mib;
  const bool is_stalled = stalls_.is_stalled(usage.snapshot);
  const bool is_starved = streams_.is_starved() && !streams_.has_unread_output();
  return {.cpu_s = advance(cpu_mark_, usage.cpu_s),
          .waited_s = advance(waited_mark_, usage.waited_s),
          .is_busy = may_speak_ && !stalls_.waits_for_input(),
          .is_stalled = is_stalled && is_starved};
}

void Peer::charge(double seconds, double extra_s) {
  spent_s_ += seconds;
  if (!has_ended_ && resident_mib_ > limits_.memory_mib) end(Stop::memory_limit);
  if (!has_ended_ && spent_s_ > limits_.time_s + extra_s) end(Stop::timeout);
}

void Peer::settle() {
  constexpr double interval_s = 0.01;
  Poller& poller = worker_.poller();
  poller.forget(Poller::exit_slot);
  poller.watch(Poller::alarm_slot, worker_.alarm());
  worker_.set_alarm(interval_s);
  spent_s_ = 0;
  write_owed();
  while (!has_ended_) {
    watch(true);
    const Poller::Ready ready = poller.wait();
    serve(ready);
    if (!ready[Poller::alarm_slot]) continue;
    if (look().is_stalled) return;
    charge(interval_s, 0);
    worker_.set_alarm(interval_s);
  }
}

}  // namespace maze
