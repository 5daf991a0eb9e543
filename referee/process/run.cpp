#include "referee/process/run.hpp"

#include <csignal>

#include "referee/process/child.hpp"
#include "referee/process/fork_server.hpp"
#include "referee/process/input_writer.hpp"
#include "referee/process/peer.hpp"
#include "referee/process/pipe.hpp"
#include "referee/process/poller.hpp"
#include "referee/process/resource_limits.hpp"
#include "referee/process/watchdog.hpp"

namespace maze {
namespace {

class Runner {
 public:
  // Pages are lent only to a confined program: any other could splice them on and see them change.
  Runner(Worker& worker, const Command& command, Interactor& interactor, Peer* peer)
      : worker_(worker),
        peer_(peer),
        command_(command),
        interactor_(interactor),
        writer_(std::move(input_.writer), interactor, command.sandbox != nullptr) {}

  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() {
    for (const Watched pipe : {output, errors, input}) worker_.poller().forget(pipe);
  }

  Run run(const Limits& limits, ForkServer* server) && {
    worker_.return_to_core();
    writer_.write_owed();  // The first text is waiting when the program starts.
    worker_.set_batch(writer_.waits_on() >= 0);
    worker_.tracer().reset(command_.is_traced, server == nullptr);
    // We keep the reading end open too, so a program that closes its input costs us no SIGPIPE.
    Watchdog watchdog(worker_, command_, limits, input_.reader.get(), peer_);
    const std::array streams{input_.reader.get(), output_.writer.get(), errors_.writer.get()};
    Child child =
        server != nullptr ? Child(worker_, server->fork(streams)) : Child(worker_, command_, limits, streams);
    if (server != nullptr && !worker_.tracer().events().was_traced) throw WarmStartFailed();
    output_.writer.close();
    errors_.writer.close();
    watchdog.watch(child);
    if (server != nullptr) server->start();

    run_.stop = exchange(watchdog);
    watchdog.stop_clock();
    if (peer_ != nullptr) peer_->forget();
    if (run_.stop == Stop::timeout && command_.prints_stack_on_abort && server == nullptr) {
      kill(child.pid(), SIGABRT);
      wait_for_exit(child, limits, 1, false);
    }
    const bool may_finish =
        run_.stop == Stop::dismissed && peer_ == nullptr && interactor_.time_to_finish_s() > 0;
    if (may_finish && writer_.is_open()) return let_finish(child, watchdog, limits);

    const Child::Exit ending = child.end();
    if (worker_.tracer().events().has_tried_to_fork) throw WarmStartFailed();
    if (server != nullptr) server->await_ready();
    drain_errors();
    if (run_.stop == Stop::exited) drain_output();
    conclude(watchdog, ending, limits);
    return std::move(run_);
  }

 private:
  enum Watched { exit = Poller::exit_slot, alarm = Poller::alarm_slot, output, errors, input };

  // The run is settled first, so nothing that the program does now can change it.
  Run let_finish(Child& child, Watchdog& watchdog, const Limits& limits) {
    drain_errors();
    conclude(watchdog, child.so_far(), limits);
    worker_.poller().forget(input);
    writer_.close();
    wait_for_exit(child, limits, interactor_.time_to_finish_s(), true);
    return std::move(run_);
  }

  // With the clock stopped. It gives up on a program that outgrows its memory or its tasks meanwhile.
  void wait_for_exit(const Child& child, const Limits& limits, double seconds, bool is_afterwards) {
    constexpr double interval_s = 0.01;
    Poller& poller = worker_.poller();
    poller.forget(input);
    const double deadline = clock_s(CLOCK_MONOTONIC) + seconds;
    worker_.set_alarm(interval_s);
    while (clock_s(CLOCK_MONOTONIC) < deadline) {
      poller.watch(output, output_.to_watch());
      poller.watch(errors, errors_.to_watch());
      const auto ready = poller.wait();
      if (ready[output]) interactor_.read_afterwards(read_from(output_), false);
      if (ready[errors] && is_afterwards) interactor_.read_afterwards(read_from(errors_), true);
      if (ready[errors] && !is_afterwards) read_errors();
      if (ready[exit] && !ready[output] && !ready[errors]) return;
      if (!ready[alarm]) continue;
      const ProcessSnapshot snapshot = worker_.tracer().look(child.pid()).snapshot;
      if (snapshot.resident_mib > limits.memory_mib || snapshot.threads.size() > max_tasks) return;
      worker_.set_alarm(interval_s);
    }
  }

  void conclude(Watchdog& watchdog, const Child::Exit& ending, const Limits& limits) {
    run_.stderr_text = stderr_.text();
    watchdog.report(ending, run_);
    check_machine(limits);
  }

  // Finds out whether it was the machine, and not the program, that ended the run.
  void check_machine(const Limits& limits) {
    const Tracer::Events events = worker_.tracer().events();
    run_.most_tasks = events.most_tasks;
    run_.may_have_hit_file_size = events.has_hit_file_size || !events.was_traced;
    if (!events.has_lost_task_to_sigkill || run_.stop == Stop::memory_limit) return;

    const bool cannot_be_its_own =
        events.was_traced && command_.sandbox != nullptr && !events.may_kill_itself;
    if (!cannot_be_its_own && !worker_.supervisor().has_machine_run_out_of_memory()) return;
    require_no_suspect_limit(run_, limits, "");
    throw MachineOverloaded("the program was killed from outside, most likely for lack of free memory");
  }

  Stop exchange(Watchdog& watchdog) {
    Poller& poller = worker_.poller();
    poller.watch(exit, worker_.tracer().exit_notice());
    poller.watch(alarm, worker_.alarm());
    bool has_talked = false;  // Since the last check.
    while (true) {
      poller.watch(output, output_.to_watch());
      poller.watch(errors, errors_.to_watch());
      poller.watch(input, writer_.waits_on(), EPOLLOUT);
      if (peer_ != nullptr) peer_->watch(writer_.waits_on() < 0);
      const auto ready = poller.wait();
      if (ready[exit]) return Stop::exited;
      // A bot explains a move before it makes it.
      if (ready[errors]) read_errors();
      if (ready[output] && !read_output()) return Stop::dismissed;
      if (peer_ != nullptr && !peer_->serve(ready)) return Stop::dismissed;
      if (ready[output] || ready[input] || Peer::may_have_spoken(ready)) {
        has_talked = true;
        poller.forget(input);  // The writer may close it.
        writer_.write_owed();
        if (peer_ != nullptr) peer_->write_owed();
      }
      if (!ready[alarm]) continue;
      const bool is_starved =
          !std::exchange(has_talked, false) && writer_.is_idle() && input_.unread_bytes() == 0;
      if (const auto stop = watchdog.check(ready.count() == 1, is_starved)) return *stop;
    }
  }

  std::string_view read_from(Pipe& pipe) { return pipe.read_some(worker_.buffer()); }

  // Returns whether the interactor goes on.
  bool read_output() {
    const std::string_view bytes = read_from(output_);
    return output_.has_ended ? interactor_.end_output() : interactor_.read_output(bytes);
  }

  std::size_t read_errors() {
    const std::string_view bytes = read_from(errors_);
    stderr_.add(bytes);
    interactor_.read_errors(bytes);
    return bytes.size();
  }

  void drain_errors() {
    errors_.drain([this] { return read_errors(); });
  }

  void drain_output() {
    output_.drain([this] {
      const std::string_view bytes = read_from(output_);
      return interactor_.read_output(bytes) ? bytes.size() : 0;
    });
    interactor_.end_output();
  }

  Worker& worker_;
  Peer* peer_;
  const Command& command_;
  Interactor& interactor_;
  Pipe input_{&Pipe::writer};
  Pipe output_{&Pipe::reader};
  Pipe errors_{&Pipe::reader};
  InputWriter writer_;
  HeadAndTail stderr_;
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
  return Runner(worker, command, interactor, peer).run(limits, server);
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
