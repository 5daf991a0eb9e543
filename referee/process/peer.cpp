#include "referee/process/peer.hpp"

#include <algorithm>

namespace maze {

Peer::Peer(Worker& worker, const Command& command, const Limits& limits, Interactor& interactor, OnEnd on_end)
    : worker_(worker),
      seat_(worker.companion(Worker::Companion::peer)),
      limits_(limits),
      interactor_(interactor),
      on_end_(std::move(on_end)),
      writer_(std::move(input_.writer), interactor, false),
      stalls_(input_.reader.get(), command.service_threads) {
  worker.return_to_core();
  worker.set_batch(false);
  seat_.tracer().reset(command.is_traced);
  child_.emplace(seat_, command, limits,
                 std::array{input_.reader.get(), output_.writer.get(), errors_.writer.get()});
  output_.writer.close();
  errors_.writer.close();
}

Peer::~Peer() { forget(); }

void Peer::forget() {
  for (const Watched slot : {output, errors, exit, input}) worker_.poller().forget(slot);
}

void Peer::watch(bool may_speak) {
  if (has_ended_) return;
  may_speak_ = may_speak;
  Poller& poller = worker_.poller();
  poller.watch(output, may_speak ? output_.to_watch() : -1);
  poller.watch(errors, errors_.to_watch());
  poller.watch(exit, seat_.tracer().exit_notice());
  poller.watch(input, writer_.waits_on(), EPOLLOUT);
}

bool Peer::serve(Poller::Ready ready) {
  if (ready[exit]) return end(Stop::exited);
  if (ready[errors]) read_errors();
  if (ready[output]) read_output();
  if (ready[input]) write_owed();
  return true;
}

void Peer::write_owed() {
  if (has_ended_) return;
  worker_.poller().forget(input);  // The writer may close it.
  writer_.write_owed();
}

std::size_t Peer::read_output() {
  const std::string_view bytes = output_.read_some(worker_.buffer());
  interactor_.read_output(bytes);
  return bytes.size();
}

std::size_t Peer::read_errors() {
  const std::string_view bytes = errors_.read_some(worker_.buffer());
  stderr_.add(bytes);
  return bytes.size();
}

// The end of its output is passed on only now, so that the other program cannot fail of that first.
bool Peer::end(Stop stop) {
  forget();
  last_usage_ = look();
  has_ended_ = true;
  const Child::Exit ending = child_->end();
  errors_.drain([this] { return read_errors(); });
  output_.drain([this] { return read_output(); });
  interactor_.end_output();
  return on_end_({.stop = stop, .status = ending.status, .stderr_text = stderr_.text()});
}

Peer::Usage Peer::look() {
  if (has_ended_)
    return {.cpu_s = std::exchange(last_usage_.cpu_s, 0), .waited_s = std::exchange(last_usage_.waited_s, 0)};
  const Tracer::Usage usage = seat_.tracer().look(child_->pid());
  resident_mib_ = usage.snapshot.resident_mib;
  const bool is_stalled = stalls_.is_stalled(usage.snapshot);
  const bool is_starved = writer_.is_idle() && input_.unread_bytes() == 0 && output_.unread_bytes() == 0;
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
