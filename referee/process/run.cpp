#include "referee/process/run.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>

#include "referee/process/child.hpp"
#include "referee/process/feeder.hpp"
#include "referee/process/poller.hpp"
#include "referee/process/watchdog.hpp"

namespace maze {
namespace {

constexpr std::size_t kept_bytes = 4096;

struct Pipe {
  Descriptor reader;
  Descriptor writer;
  bool has_ended = false;

  int to_watch() const { return has_ended ? -1 : reader.get(); }

  // Our end never blocks. The program's end is an ordinary one.
  explicit Pipe(Descriptor Pipe::*ours) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "create a pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
    checked(fcntl((this->*ours).get(), F_SETFL, O_NONBLOCK), "set up a pipe");
  }
};

int unread_bytes(const Descriptor& pipe) {
  int count = 0;
  ioctl(pipe.get(), FIONREAD, &count);
  return count;
}

class Pump {
 public:
  // Pages are lent only to a confined program: any other could splice them on and see them change.
  Pump(Worker& worker, const Command& command, Conversation& conversation)
      : worker_(worker),
        command_(command),
        conversation_(conversation),
        feeder_(std::move(input_.writer), conversation, command.sandbox != nullptr) {}

  Run run(const Limits& limits) && {
    worker_.return_to_core();
    feeder_.feed();  // The first text is waiting when the program starts.
    worker_.set_batch(feeder_.waits_on() >= 0);
    // We keep the reading end open too, so a program that closes its input costs us no SIGPIPE.
    Watchdog watchdog(worker_, limits, input_.reader.get(), command_.service_threads);
    Child child(worker_, command_, {input_.reader.get(), output_.writer.get(), errors_.writer.get()});
    output_.writer.close();
    errors_.writer.close();
    watchdog.watch(child);

    run_.stop = pump(child, watchdog);
    watchdog.stop_clock();
    const Child::Remains remains = child.end();
    if (run_.stop == Stop::exited) drain_output();
    drain(errors_.reader, [this] { return read_errors(); });
    watchdog.report(remains, run_);
    return std::move(run_);
  }

 private:
  Stop pump(const Child& child, Watchdog& watchdog) {
    enum Watched { output, errors, exit, alarm, input };
    Poller poller;
    poller.watch(exit, child.exit_notice());
    poller.watch(alarm, worker_.alarm());
    bool has_talked = false;  // Since the last check.
    while (true) {
      poller.watch(output, output_.to_watch());
      poller.watch(errors, errors_.to_watch());
      poller.watch(input, feeder_.waits_on(), EPOLLOUT);
      const auto ready = poller.wait();
      if (ready[exit]) return Stop::exited;
      if (ready[output] && !read_output()) return Stop::dismissed;
      if (ready[output] || ready[input]) {
        has_talked = true;
        poller.watch(input, -1);  // The feeder may close it.
        feeder_.feed();
      }
      if (ready[errors]) read_errors();
      if (!ready[alarm]) continue;
      const bool is_starved =
          !std::exchange(has_talked, false) && feeder_.is_idle() && unread_bytes(input_.reader) == 0;
      if (const auto stop = watchdog.check(ready.count() == 1, is_starved)) return *stop;
    }
  }

  std::string_view read_from(Pipe& pipe) {
    const ssize_t size = read(pipe.reader.get(), worker_.buffer().data(), worker_.buffer().size());
    if (size < 0 && errno != EAGAIN) throw_errno("read from the program");
    pipe.has_ended = size == 0;
    return {worker_.buffer().data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  // Returns whether the conversation goes on.
  bool read_output() {
    const std::string_view bytes = read_from(output_);
    return output_.has_ended ? conversation_.hear_end() : conversation_.hear(bytes);
  }

  std::size_t read_errors() {
    const std::string_view bytes = read_from(errors_);
    run_.stderr_head += bytes.substr(0, kept_bytes - run_.stderr_head.size());
    run_.stderr_tail += bytes.substr(bytes.size() - std::min(bytes.size(), kept_bytes));
    run_.stderr_tail.erase(0, run_.stderr_tail.size() - std::min(run_.stderr_tail.size(), kept_bytes));
    return bytes.size();
  }

  // Takes only what the pipe holds now: a process that has escaped may keep it open, or keep writing.
  template <typename ReadSome>
  static void drain(const Descriptor& pipe, ReadSome read_some) {
    for (std::int64_t left = unread_bytes(pipe), count = 1; left > 0 && count > 0; left -= count) {
      count = static_cast<std::int64_t>(read_some());
    }
  }

  void drain_output() {
    drain(output_.reader, [this] {
      const std::string_view bytes = read_from(output_);
      return conversation_.hear(bytes) ? bytes.size() : 0;
    });
    conversation_.hear_end();
  }

  Worker& worker_;
  const Command& command_;
  Conversation& conversation_;
  Pipe input_{&Pipe::writer};
  Pipe output_{&Pipe::reader};
  Pipe errors_{&Pipe::reader};
  Feeder feeder_;
  Run run_;
};

class ToolConversation final : public Conversation {
 public:
  ToolConversation(std::string_view input, std::string& output) : input_(input), output_(output) {}

  Message next_message() override { return {.pieces = {std::exchange(input_, {})}, .ends_input = true}; }
  bool hear(std::string_view bytes) override {
    if (output_.size() < kept_bytes) output_ += bytes;
    return true;
  }
  bool hear_end() override { return true; }

 private:
  std::string_view input_;
  std::string& output_;
};

}  // namespace

Run run(Worker& worker, const Command& command, const Limits& limits, Conversation& conversation) {
  return Pump(worker, command, conversation).run(limits);
}

Run run_tool(Worker& worker, const Command& command, const Limits& limits, std::string_view input,
             std::string& output) {
  ToolConversation conversation(input, output);
  return run(worker, command, limits, conversation);
}

}  // namespace maze
