#include "referee/process/watchdog.hpp"

#include <fmt/core.h>

namespace maze {
namespace {

constexpr double usual_interval_s = 0.01;
constexpr double longest_interval_s = 0.05;
constexpr double wall_cap = 10;
// In a run this short, a snapshot would cost more than the waiting that it could excuse.
constexpr double too_short_to_inspect_s = 0.002;

}  // namespace

Watchdog::Watchdog(Worker& worker, const Limits& limits, int input_pipe,
                   std::span<const std::string> service_threads)
    : worker_(worker),
      limits_(limits),
      stalls_(input_pipe, service_threads),
      wall_mark_(clock_s(CLOCK_MONOTONIC)),
      cpu_mark_(clock_s(CLOCK_THREAD_CPUTIME_ID)),
      waited_mark_(worker.waited_s()) {
  worker.set_alarm(usual_interval_s);
}

void Watchdog::watch(const Child& child) {
  leader_ = child.pid();
  setup_s_ = child.setup_s();
  // Launching is our cost, and so far we have queued behind the program, which held nothing up.
  const double cpu = clock_s(CLOCK_THREAD_CPUTIME_ID);
  wall_mark_ += setup_s_ + (cpu - std::exchange(cpu_mark_, cpu));
  reading_.referee_waited = setup_s_ - process_cpu_s(leader_);
}

void Watchdog::read_own_clocks(bool only_alarm) {
  const double now = clock_s(CLOCK_MONOTONIC);
  const auto since = [](double& mark, double value) {
    return std::max(0.0, value - std::exchange(mark, value));
  };
  const double cpu = since(cpu_mark_, clock_s(CLOCK_THREAD_CPUTIME_ID));
  const double waited = since(waited_mark_, worker_.waited_s());
  const double lateness = std::max(0.0, now - worker_.alarm_due_s());
  // Lateness that nothing explains means that we were suspended, as by Ctrl-Z, and kept the program waiting.
  const double suspended = lateness - waited - cpu;
  reading_.wall += since(wall_mark_, now) - (suspended > longest_interval_s ? suspended : 0);
  reading_.referee_cpu += cpu;
  reading_.referee_waited += only_alarm ? std::max(0.0, waited - lateness) : waited;
}

ProcessSnapshot Watchdog::read_program() {
  ProcessSnapshot snapshot = take_snapshot(leader_, max_tasks);
  std::unordered_map<pid_t, SchedulerTimes> now;
  for (const Thread& thread : snapshot.threads) {
    const SchedulerTimes before = threads_[thread.id];
    reading_.seen_cpu += std::max(0.0, thread.times.ran_s - before.ran_s);
    reading_.waited += std::max(0.0, thread.times.waited_s - before.waited_s);
    now[thread.id] = thread.times;
  }
  threads_ = std::move(now);
  reading_.cpu = std::max({reading_.cpu, snapshot.cpu_s - setup_s_, reading_.seen_cpu - setup_s_});
  if (snapshot.processes.size() == 1) peak_mib_ = std::max(peak_mib_, snapshot.resident_mib);
  return snapshot;
}

bool Watchdog::is_over_memory(const ProcessSnapshot& snapshot) {
  if (snapshot.processes.size() == 1) return snapshot.resident_mib > limits_.memory_mib;
  const double mib = snapshot.resident_mib > peak_mib_ ? snapshot.proportional_mib() : 0;
  const bool is_over = mib > limits_.memory_mib;
  // Between vfork and exec two processes show the same memory, so an excess must be seen twice.
  const bool is_sure = std::exchange(was_over_memory_, is_over) && is_over;
  if (!is_over || is_sure) peak_mib_ = std::max(peak_mib_, mib);
  return is_sure;
}

std::optional<Stop> Watchdog::check(bool only_alarm, bool is_starved) {
  read_own_clocks(only_alarm);
  const ProcessSnapshot snapshot = read_program();
  if (snapshot.threads.size() > max_tasks) return Stop::task_limit;
  if (is_over_memory(snapshot)) return Stop::memory_limit;

  const double time = snapshot.is_runnable() ? clock_.at_least(reading_) : clock_.settle(reading_);
  is_idle_ = is_starved && !snapshot.is_runnable();
  if (time > limits_.time_s) return Stop::timeout;
  if (reading_.wall > wall_cap * limits_.time_s) {
    throw std::runtime_error(
        fmt::format("this machine is too busy to judge: the program got {:.2f} s of its {} s in "
                    "{:.1f} s. Try again when it is quieter",
                    time, limits_.time_s, reading_.wall));
  }

  if (!is_starved) starved_since_ = reading_.wall;
  if (reading_.wall - starved_since_ > longest_interval_s && stalls_.is_stalled(snapshot))
    return Stop::stalled;

  // The snapshot is not charged to the program, and is kept to a small share of the core.
  const double cpu = clock_s(CLOCK_THREAD_CPUTIME_ID);
  const double cost = cpu - std::exchange(cpu_mark_, cpu);
  worker_.set_alarm(
      std::clamp(limits_.time_s - time, 0.001, std::clamp(20 * cost, usual_interval_s, longest_interval_s)));
  return std::nullopt;
}

void Watchdog::stop_clock() {
  read_own_clocks(false);
  has_final_snapshot_ = reading_.wall > too_short_to_inspect_s;
  ends_with_too_many_tasks_ = has_final_snapshot_ && read_program().threads.size() > max_tasks;
}

void Watchdog::report(const Child::Remains& remains, Run& run) {
  // What wait4 says of a killed program includes its teardown, after the clock had stopped.
  if (run.stop == Stop::exited || !has_final_snapshot_) {
    reading_.cpu = std::max(reading_.cpu, std::min(remains.cpu_s - setup_s_, reading_.wall));
  }
  run.status = remains.status;
  run.was_idle = is_idle_;
  run.time_s = clock_.settle(reading_);
  run.wall_s = std::max(reading_.wall, has_final_snapshot_ ? 0 : reading_.cpu);
  run.cpu_s = reading_.cpu;
  run.memory_mib = std::max(peak_mib_, remains.memory_mib);

  // A limit that was broken between two checks counts all the same.
  if (run.stop != Stop::exited && run.stop != Stop::dismissed) return;
  if (run.time_s > limits_.time_s) run.stop = Stop::timeout;
  if (ends_with_too_many_tasks_) run.stop = Stop::task_limit;
  if (run.memory_mib > limits_.memory_mib) run.stop = Stop::memory_limit;
}

}  // namespace maze
