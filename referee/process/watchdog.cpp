#include "referee/process/watchdog.hpp"

#include <fmt/format.h>

#include "referee/io/folders.hpp"

namespace maze {
namespace {

constexpr double usual_interval_s = 0.01;
constexpr double longest_interval_s = 0.05;
constexpr double wall_cap = 10;
// In a run this short, a look would cost more than the waiting that it could excuse.
constexpr double too_short_to_inspect_s = 0.002;

}  // namespace

Watchdog::Watchdog(Worker& worker, const Command& command, const Limits& limits, int input_pipe, Peer* peer)
    : worker_(worker),
      peer_(peer),
      command_(command),
      limits_(limits),
      stalls_(input_pipe, command.service_threads),
      expected_gap_s_(usual_interval_s),
      wall_mark_(clock_s(CLOCK_MONOTONIC)),
      cpu_mark_(clock_s(CLOCK_THREAD_CPUTIME_ID)),
      waited_mark_(worker.clock().read().waited_s) {
  worker.set_alarm(usual_interval_s);
}

void Watchdog::watch(const Child& child) {
  leader_ = child.pid();
  setup_s_ = child.setup_s();
  if (child.is_copy()) {
    // It has yet to start, so nothing until now counts.
    wall_mark_ = clock_s(CLOCK_MONOTONIC);
    cpu_mark_ = clock_s(CLOCK_THREAD_CPUTIME_ID);
    waited_mark_ = worker_.clock().read().waited_s;
    return;
  }
  // Launching is our cost, and so far we have queued behind the program, which held nothing up.
  wall_mark_ += setup_s_ + advance(cpu_mark_, clock_s(CLOCK_THREAD_CPUTIME_ID));
  reading_.referee_waited = setup_s_ - process_cpu_s(leader_);
}

double Watchdog::read_own_clocks(bool only_alarm) {
  const double now = clock_s(CLOCK_MONOTONIC);
  const double cpu = advance(cpu_mark_, clock_s(CLOCK_THREAD_CPUTIME_ID));
  const double waited = advance(waited_mark_, worker_.clock().read().waited_s);
  const double lateness = std::max(0.0, now - worker_.alarm_due_s());
  // Lateness that nothing explains means that we were suspended, as by Ctrl-Z, and kept the program waiting.
  // That may have been during the last look, before the alarm was even set.
  const double unexplained = std::max(lateness, now - wall_mark_ - expected_gap_s_) - waited - cpu;
  const bool was_suspended = unexplained > longest_interval_s && worker_.clock().is_available();
  reading_.wall += advance(wall_mark_, now) - (was_suspended ? unexplained : 0);
  reading_.referee_cpu += cpu;
  // Waiting only to answer the alarm did not delay the program.
  reading_.referee_waited += only_alarm ? std::max(0.0, waited - lateness) : waited;
  return lateness;
}

Tracer::Usage Watchdog::read_program() {
  Tracer::Usage usage = worker_.tracer().look(leader_);
  reading_.waited = usage.waited_s;
  reading_.cpu = std::max(reading_.cpu, usage.cpu_s - setup_s_);
  if (!worker_.clock().is_available()) usage.unfinished_wait_s.reset();
  if (usage.snapshot.processes.size() == 1) peak_mib_ = std::max(peak_mib_, usage.snapshot.resident_mib);
  return usage;
}

// It matters only where tasks can queue behind each other.
void Watchdog::read_core_idle(double lateness_s) {
  constexpr double punctual_s = 0.002;
  constexpr double rounding_s = 0.01;
  if (worker_.tracer().events().most_tasks == 1 || peer_ != nullptr) return;
  const std::optional<double> now = core_idle_s(worker_.core());
  const std::optional<double> before = std::exchange(idle_mark_, now);
  // A CPU quota idles the core while the program waits. It makes us late too.
  if (now && before && lateness_s < punctual_s) core_idle_s_ += *now - *before;
  reading_.core_idle =
      std::clamp(core_idle_s_ - rounding_s, 0.0, std::max(0.0, reading_.wall - reading_.cpu));
}

// The peer's CPU time is taken off the clock. So is the rest of a period that ends with the program waiting
// for a busy peer, which makes a fair sample of the peer's sleep. Returns whether the peer is stalled.
bool Watchdog::discount_peer(bool program_waits) {
  // A long conversation is no hang, and it is the program that must run out of time in an endless one.
  constexpr double allowance_for_each_second = 20;
  const Peer::Usage usage = peer_->look();
  const double off_core = advance(off_core_mark_, reading_.wall - reading_.cpu - reading_.referee_cpu);
  const double peers_s = program_waits && usage.is_busy ? off_core : std::min(off_core, usage.cpu_s);
  reading_.wall -= peers_s;
  off_core_mark_ -= peers_s;
  reading_.referee_waited += usage.waited_s;
  peer_->charge(peers_s, allowance_for_each_second * reading_.wall);
  return usage.is_stalled;
}

bool Watchdog::is_over_memory(const ProcessSnapshot& snapshot) {
  if (snapshot.resident_mib > limits_.memory_mib / 4.0)
    stack_mib_ = std::max(stack_mib_, snapshot.stack_mib());
  if (snapshot.processes.size() == 1) return snapshot.resident_mib > limits_.memory_mib;
  const double mib = snapshot.resident_mib > peak_mib_ ? snapshot.proportional_mib() : 0;
  const bool is_over = mib > limits_.memory_mib;
  // Between vfork and exec two processes show the same memory, so an excess must be seen twice.
  const bool is_sure = std::exchange(was_over_memory_, is_over) && is_over;
  if (!is_over || is_sure) peak_mib_ = std::max(peak_mib_, mib);
  return is_sure;
}

bool Watchdog::has_written_too_much(const ProcessSnapshot& snapshot) const {
  if (command_.scratch_folder.empty()) return false;
  const std::uint64_t most = command_.scratch_bytes + max_written_bytes;
  // In this order, a file that loses its name in between is not counted twice.
  const std::uint64_t unnamed = snapshot.unnamed_file_bytes();
  return unnamed + folder_size(command_.scratch_folder, most) > most;
}

std::optional<Stop> Watchdog::check(bool only_alarm, bool is_starved) {
  const double lateness_s = read_own_clocks(only_alarm);
  const auto [snapshot, cpu_s, waited_s, unfinished_wait_s] = read_program();
  read_core_idle(lateness_s);
  if (snapshot.threads.size() > max_tasks) return Stop::task_limit;
  if (is_over_memory(snapshot)) return Stop::memory_limit;
  if (has_written_too_much(snapshot)) return Stop::file_limit;

  bool is_deadlocked = false;
  if (peer_ != nullptr) {
    const bool is_stalled = stalls_.is_stalled(snapshot);
    is_deadlocked = discount_peer(stalls_.waits_for_input()) && is_stalled;
  }

  const bool is_runnable = unfinished_wait_s.has_value();
  const double time =
      is_runnable ? clock_.at_least(reading_, *unfinished_wait_s) : clock_.end_period(reading_);
  is_idle_ = is_starved && !is_runnable && std::ranges::count(snapshot.threads, 'R', &Thread::state) == 0;
  if (time > limits_.time_s) return Stop::timeout;
  if (reading_.wall > wall_cap * limits_.time_s) {
    throw MachineOverloaded(
        fmt::format("this machine is too busy to judge: the program got {:.2f} s of its {} s in {:.1f} s",
                    time, limits_.time_s, reading_.wall));
  }

  if (!is_starved) starved_since_ = reading_.wall;
  const bool has_starved_long = reading_.wall - starved_since_ > longest_interval_s;
  if (has_starved_long && peer_ == nullptr) is_deadlocked = stalls_.is_stalled(snapshot);
  if (has_starved_long && is_deadlocked && is_idle_) return Stop::stalled;
  set_next_alarm(time);
  return std::nullopt;
}

// A look is not charged to the program, and is kept to a twentieth of the core.
void Watchdog::set_next_alarm(double time_s) {
  const double cost_s = advance(cpu_mark_, clock_s(CLOCK_THREAD_CPUTIME_ID));
  const double interval_s = std::clamp(20 * cost_s, usual_interval_s, longest_interval_s);
  worker_.set_alarm(std::clamp(limits_.time_s - time_s, 0.001, interval_s));
  expected_gap_s_ = cost_s + interval_s;
}

void Watchdog::stop_clock() {
  read_own_clocks(false);
  has_final_look_ = reading_.wall > too_short_to_inspect_s;
  if (has_final_look_) ends_with_too_much_written_ = has_written_too_much(read_program().snapshot);
  if (has_final_look_ && peer_ != nullptr) discount_peer(false);
}

void Watchdog::report(const Child::Exit& exit, Run& run) {
  // What wait4 says of a killed program includes its teardown, after the clock had stopped.
  if (run.stop == Stop::exited || !has_final_look_)
    reading_.cpu = std::max(reading_.cpu, std::min(exit.cpu_s - setup_s_, reading_.wall));
  run.status = exit.status;
  run.was_idle = is_idle_;
  run.is_plain_wall_time = !worker_.clock().is_available();
  run.time_s = clock_.end_period(reading_);
  run.wall_s = std::max(reading_.wall, has_final_look_ ? 0 : reading_.cpu);
  run.cpu_s = reading_.cpu;
  run.memory_mib = std::max(peak_mib_, exit.memory_mib);
  run.stack_mib = stack_mib_;

  // A limit that was broken between two checks counts all the same.
  if (run.stop != Stop::exited && run.stop != Stop::dismissed) return;
  if (run.time_s > limits_.time_s) run.stop = Stop::timeout;
  if (ends_with_too_much_written_) run.stop = Stop::file_limit;
  if (worker_.tracer().events().most_tasks > max_tasks) run.stop = Stop::task_limit;
  if (run.memory_mib > limits_.memory_mib) run.stop = Stop::memory_limit;
}

}  // namespace maze
