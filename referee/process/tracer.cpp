#include "referee/process/tracer.hpp"

#include <spdlog/spdlog.h>
#include <sys/eventfd.h>
#include <sys/ptrace.h>
#include <sys/wait.h>

#include <csignal>
#include <future>

#include "referee/process/command.hpp"

namespace maze {
namespace {

constexpr eventfd_t request_to_quit = eventfd_t{1} << 32U;

Descriptor new_event() { return Descriptor(checked(eventfd(0, EFD_CLOEXEC), "create an event")); }

eventfd_t wait_for(const Descriptor& event) noexcept {
  eventfd_t value = 0;
  TEMP_FAILURE_RETRY(eventfd_read(event.get(), &value));
  return value;
}

bool stops_a_process(int signal) {
  return signal == SIGSTOP || signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU;
}

}  // namespace

Tracer::Tracer() : attach_request_(new_event()), has_attached_(new_event()), has_exited_(new_event()) {
  std::packaged_task<void()> start([this] {
    own_id_ = gettid();
    own_clock_.emplace();
  });
  std::future<void> started = start.get_future();
  thread_ = std::jthread([this, start = std::move(start)]() mutable {
    start();
    if (own_clock_) serve();
  });
  started.get();
}

Tracer::~Tracer() { eventfd_write(attach_request_.get(), request_to_quit); }

void Tracer::reset(bool traces, Forking forking) {
  const std::lock_guard lock(mutex_);
  traces_ = traces && own_clock_->is_available();
  may_fork_ = forking == Forking::allowed;
  is_killing_ = false;
  events_ = {};
  ledger_ = {};
  ledger_.end_snapshot(clock_s(CLOCK_MONOTONIC));
  own_times_at_reset_ = own_clock_->read();
}

bool Tracer::attach_to(pid_t leader) const noexcept {
  return eventfd_write(attach_request_.get(), leader) == 0 && wait_for(has_attached_) != 0;
}

void Tracer::serve() {
  for (eventfd_t request = 0; (request = wait_for(attach_request_)) < request_to_quit;) {
    const auto leader = static_cast<pid_t>(request);
    const bool is_traced = seize(leader);
    eventfd_write(has_attached_.get(), 1);
    follow(leader, is_traced);
    eventfd_write(has_exited_.get(), 1);
  }
}

bool Tracer::seize(pid_t leader) {
  constexpr long options = PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                           PTRACE_O_TRACESECCOMP | PTRACE_O_EXITKILL;
  const std::lock_guard lock(mutex_);
  ledger_.add(leader);
  events_.was_traced = traces_ && ptrace(PTRACE_SEIZE, leader, nullptr, options) == 0;
  if (traces_ && !events_.was_traced) {
    static std::once_flag warned;
    std::call_once(warned, [] {
      spdlog::warn(
          "ptrace is not allowed here, so the clock misses threads and processes that last under 10 ms");
    });
  }
  return events_.was_traced;
}

void Tracer::follow(pid_t leader, bool is_traced) {
  while (true) {
    // An ended task stays in /proc until it is reaped. __WNOTHREAD leaves other workers' programs alone.
    siginfo_t event{};
    const int status = is_traced ? waitid(P_ALL, 0, &event, WEXITED | WNOWAIT | __WALL | __WNOTHREAD)
                                 : waitid(P_PID, leader, &event, WEXITED | WNOWAIT);
    if (status != 0 && errno == EINTR) continue;
    if (status != 0) return;

    const std::lock_guard lock(mutex_);
    if (event.si_code == CLD_TRAPPED) {
      on_stop(leader, event.si_pid, event.si_status);
      continue;
    }
    if (event.si_code == CLD_KILLED && event.si_status == SIGKILL && !is_killing_)
      events_.has_lost_task_to_sigkill = true;
    if (event.si_pid == leader) return;
    on_exit(event.si_pid);
  }
}

// Every new task stops once before it runs.
void Tracer::on_stop(pid_t leader, pid_t task, int code) {
  ledger_.add(task);
  events_.most_tasks = std::max(events_.most_tasks, ledger_.size());
  if (ledger_.size() > max_tasks) {
    is_killing_ = true;
    kill(may_fork_ ? -leader : leader, SIGKILL);
  }

  const int event = code >> 8;
  const long signal = code & 0xFF;
  const bool is_forking = event == PTRACE_EVENT_FORK || event == PTRACE_EVENT_VFORK;
  if (!may_fork_ && (is_forking || tgkill(leader, task, 0) != 0)) {
    is_killing_ = events_.has_tried_to_fork = true;
    kill(leader, SIGKILL);
    kill(task, SIGKILL);
  }
  if (event == PTRACE_EVENT_SECCOMP) events_.may_kill_itself = true;
  if (signal == SIGXFSZ) events_.has_hit_file_size = true;
  if (event == PTRACE_EVENT_STOP && stops_a_process(static_cast<int>(signal))) {
    ptrace(PTRACE_LISTEN, task, nullptr, nullptr);
  } else {
    const bool is_delivery = event == 0;
    ptrace(PTRACE_CONT, task, nullptr, is_delivery ? signal : 0L);
  }
}

void Tracer::on_exit(pid_t task) {
  try {
    if (!is_killing_)
      ledger_.update(task, process_cpu_s(task), parse_schedstat(read_proc(task, "schedstat")));
  } catch (const std::system_error&) {
    // We are out of descriptors or memory. The worker's next look fails alike, and reports it.
  }
  ledger_.remove(task);
  waitpid(task, nullptr, __WALL | __WNOTHREAD);
}

Tracer::Usage Tracer::look(pid_t leader) {
  const std::lock_guard lock(mutex_);
  const double now_s = clock_s(CLOCK_MONOTONIC);
  Usage usage{take_snapshot(leader, max_tasks)};
  for (const Thread& thread : usage.snapshot.threads) {
    const bool has_ended = thread.state == 'Z';
    if (has_ended && !ledger_.has(thread.id)) continue;  // It has been counted.
    ledger_.update(thread.id, thread.id == thread.process ? process_cpu_s(thread.id) : 0, thread.times);

    const bool needs_tracer = has_ended || thread.state == 't';
    if (thread.state == 'R' || (needs_tracer && thread_state(getpid(), own_id_) == 'R')) {
      const double wait_s = now_s - ledger_.waiting_since_s(thread.id);
      usage.unfinished_wait_s = std::max(usage.unfinished_wait_s.value_or(0), wait_s);
    } else {
      ledger_.note_asleep(thread.id, now_s);
    }
  }
  ledger_.end_snapshot(now_s);

  const SchedulerTimes own = own_clock_->read();
  const double own_s =
      (own.ran_s - own_times_at_reset_.ran_s) + (own.waited_s - own_times_at_reset_.waited_s);
  usage.cpu_s = std::max(ledger_.cpu_s(), usage.snapshot.cpu_s);
  usage.waited_s = ledger_.waited_s() + own_s;
  events_.most_tasks = std::max(events_.most_tasks, usage.snapshot.threads.size());
  return usage;
}

Tracer::Events Tracer::events() {
  const std::lock_guard lock(mutex_);
  return events_;
}

void Tracer::kill_group(pid_t leader) {
  {
    const std::lock_guard lock(mutex_);
    is_killing_ = true;
  }
  // The unreaped leader keeps its number from being reused.
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);
  wait_for(has_exited_);
}

void Tracer::kill_strays() {
  const std::lock_guard lock(mutex_);
  std::vector<pid_t> strays =
      events_.was_traced && events_.most_tasks > 1 ? ledger_.ids() : std::vector<pid_t>();
  const auto is_gone = [](pid_t task) {
    const pid_t reported = waitpid(task, nullptr, WNOHANG | __WALL);
    if (reported == 0) kill(task, SIGKILL);  // It is still ours, so the number has not been reused.
    return reported < 0;
  };
  for (std::erase_if(strays, is_gone); !strays.empty(); std::erase_if(strays, is_gone)) sched_yield();
}

}  // namespace maze
