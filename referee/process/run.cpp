#include "referee/process/run.hpp"

#include <csignal>
#include <functional>

#include "referee/process/child.hpp"
#include "referee/process/fork_server.hpp"
#include "referee/process/peer.hpp"
#include "referee/process/resource_limits.hpp"
#include "referee/process/streams.hpp"
#include "referee/process/watchdog.hpp"

namespace maze {
namespace {

class Runner {
 public:
  // Pages are lent only to a confined program: any other could splice them on and see them change.
  Runner(Worker& worker, const Command& command, const Limits& limits, Interactor& interactor, Peer* peer)
      : worker_(worker),
        command_(command),
        limits_(limits),
        interactor_(interactor),
        peer_(peer),
        streams_(worker, Poller::streams_slot, interactor, command.sandbox != nullptr) {
    worker_.return_to_core();
    streams_.write_owed();  // The first text is waiting when the program starts.
    worker_.set_batch(streams_.is_behind_with_input());
  }

  Run run_afresh() && {
    worker_.tracer().reset(command_.is_traced);
    Watchdog watchdog(worker_, command_, limits_, streams_.input_pipe(), peer_);
    Child child(worker_, command_, limits_, streams_.program_ends());
    streams_.close_program_ends();
    watchdog.watch(child);
    exchange_until_stop(watchdog);

    if (run_.stop == Stop::timeout && command_.prints_stack_on_abort) ask_for_stack(child);
    const bool may_finish = run_.stop == Stop::dismissed && peer_ == nullptr &&
                            interactor_.time_to_finish_s() > 0 && streams_.is_input_open();
    conclude(watchdog, may_finish ? child.so_far() : child.end());
    if (may_finish) let_finish(child);  // The run is settled, so nothing that it does now can change that.
    return std::move(run_);
  }

  Run run_warm(ForkServer& server) && {
    worker_.tracer().reset(command_.is_traced, Tracer::Forking::forbidden);
    Watchdog watchdog(worker_, command_, limits_, streams_.input_pipe(), peer_);
    Child copy(worker_, server.fork(streams_.program_ends()));
    if (!worker_.tracer().events().was_traced) throw WarmStartFailed();
    streams_.close_program_ends();
    watchdog.watch(copy);
    server.start();
    exchange_until_stop(watchdog);

    const Child::Exit ending = copy.end();
    if (worker_.tracer().events().has_tried_to_fork) throw WarmStartFailed();
    server.await_ready();
    conclude(watchdog, ending);
    return std::move(run_);
  }

 private:
  void exchange_until_stop(Watchdog& watchdog) {
    run_.stop = exchange(watchdog);
    watchdog.stop_clock();
    if (peer_ != nullptr) peer_->forget();
  }

  Stop exchange(Watchdog& watchdog) {
    Poller& poller = worker_.poller();
    poller.watch(Poller::exit_slot, worker_.tracer().exit_notice());
    poller.watch(Poller::alarm_slot, worker_.alarm());
    bool has_talked = false;  // Since the last check.
    while (true) {
      streams_.watch();
      if (peer_ != nullptr) peer_->watch(!streams_.is_behind_with_input());
      const Poller::Ready ready = poller.wait();
      if (ready[Poller::exit_slot]) return Stop::exited;
      // A bot explains a move before it makes it.
      if (streams_.has_errors(ready)) streams_.pass_errors();
      if (streams_.has_output(ready) && !streams_.pass_output()) return Stop::dismissed;
      if (peer_ != nullptr && !peer_->serve(ready)) return Stop::dismissed;
      const bool has_peer_spoken = peer_ != nullptr && peer_->may_have_spoken(ready);
      if (streams_.has_output(ready) || streams_.has_room(ready) || has_peer_spoken) {
        has_talked = true;
        streams_.write_owed();
        if (peer_ != nullptr) peer_->write_owed();
      }
      if (!ready[Poller::alarm_slot]) continue;
      const bool is_starved = !std::exchange(has_talked, false) && streams_.is_starved();
      if (const auto stop = watchdog.check(ready.count() == 1, is_starved)) return *stop;
    }
  }

  void ask_for_stack(const Child& child) {
    kill(child.pid(), SIGABRT);
    wait_for_exit(child, 1, [this] { streams_.pass_errors(); });
  }

  void let_finish(const Child& child) {
    wait_for_exit(child, interactor_.time_to_finish_s(),
                  [this] { interactor_.read_afterwards(streams_.take_errors(), true); });
  }

  // With the clock stopped and the input closed. It gives up on a program that outgrows its memory or its
  // tasks meanwhile.
  void wait_for_exit(const Child& child, double seconds, const std::function<void()>& read_errors) {
    constexpr double interval_s = 0.01;
    streams_.close_input();
    const double deadline = clock_s(CLOCK_MONOTONIC) + seconds;
    worker_.set_alarm(interval_s);
    while (clock_s(CLOCK_MONOTONIC) < deadline) {
      streams_.watch();
      const Poller::Ready ready = worker_.poller().wait();
      if (streams_.has_output(ready)) interactor_.read_afterwards(streams_.take_output(), false);
      if (streams_.has_errors(ready)) read_errors();
      if (ready[Poller::exit_slot] && !streams_.has_output(ready) && !streams_.has_errors(ready)) return;
      if (!ready[Poller::alarm_slot]) continue;
      const ProcessSnapshot snapshot = worker_.tracer().look(child.pid()).snapshot;
      if (snapshot.resident_mib > limits_.memory_mib || snapshot.threads.size() > max_tasks) return;
      worker_.set_alarm(interval_s);
    }
  }

  void conclude(Watchdog& watchdog, const Child::Exit& ending) {
    streams_.drain_errors();
    if (run_.stop == Stop::exited) streams_.drain_output();
    run_.stderr_text = streams_.stderr_text();
    watchdog.report(ending, run_);
    check_machine();
  }

  // Finds out whether it was the machine, and not the program, that ended the run.
  void check_machine() {
    const Tracer::Events events = worker_.tracer().events();
    run_.most_tasks = events.most_tasks;
    run_.may_have_hit_file_size = events.has_hit_file_size || !events.was_traced;
    if (!events.has_lost_task_to_sigkill || run_.stop == Stop::memory_limit) return;

    const bool cannot_be_its_own =
        events.was_traced && command_.sandbox != nullptr && !events.may_kill_itself;
    if (!cannot_be_its_own && !worker_.supervisor().has_machine_run_out_of_memory()) return;
    require_no_suspect_limit(run_, limits_, "");
    throw MachineOverloaded("the program was killed from outside, most likely for lack of free memory");
  }

  Worker& worker_;
  const Command& command_;
  Limits limits_;
  Interactor& interactor_;
  Peer* peer_;
  Streams streams_;
  Run run_;
};

class ToolInteractor final : public Interactor {
 public:
  ToolInteractor(std::string_view input, std::string& output, std::size_t most_bytes)
      : input_(input), output_(output), most_bytes_(most_bytes) {}

  Message next_message() override { return {.pieces = {std::exchange(input_, {})}, .ends_input = true}; }
  bool read_output(std::string_view bytes) override {
    if (output_.size() < most_bytes_) output_ += bytes;
    return true;
  }
  bool end_output() override { return true; }

 private:
  std::string_view input_;
  std::string& output_;
  std::size_t most_bytes_;
};

}  // namespace

Run run(Worker& worker, const Command& command, const Limits& limits, Interactor& interactor, Peer* peer,
        ForkServer* server) {
  Runner runner(worker, command, limits, interactor, peer);
  return server != nullptr ? std::move(runner).run_warm(*server) : std::move(runner).run_afresh();
}

Run run_tool(Worker& worker, const Command& command, const Limits& limits, std::string_view input,
             std::string& output, std::size_t most_bytes) {
  return worker.supervisor().retry_alone([&] {
    output.clear();
    ToolInteractor interactor(input, output, most_bytes);
    return run(worker, command, limits, interactor);
  });
}

}  // namespace maze
