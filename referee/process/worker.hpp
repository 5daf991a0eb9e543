#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "referee/process/clocks.hpp"
#include "referee/process/poller.hpp"
#include "referee/process/supervisor.hpp"
#include "referee/process/tracer.hpp"

namespace maze {

class ForkServer;

// What one thread needs to run one program at a time. For its lifetime the thread keeps to one core, which it
// shares with the program: waking another core would be most of a turn's cost.
class Worker {
 public:
  explicit Worker(Supervisor& supervisor);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  Supervisor& supervisor() { return supervisor_; }
  Poller& poller() { return poller_; }
  Tracer& tracer() { return *tracer_; }
  const SchedulerClock& clock() const { return clock_; }
  int core() const { return slot_.core; }
  Guardian::Slot& slot() { return slot_; }
  std::span<char> buffer() { return buffer_; }

  // For another program at the same time, on the same core. Each is made when first asked for.
  enum class Companion : std::uint8_t { peer, fork_server };
  Worker& companion(Companion role);
  // That of the last program to be started warm, if any.
  std::unique_ptr<ForkServer>& fork_server() { return fork_server_; }

  // Call this before each launch. The guardian may have moved this thread, and a program inherits its core.
  void return_to_core();

  // Becomes readable when the time given to set_alarm() has passed.
  int alarm() const { return alarm_.get(); }
  void set_alarm(double seconds);
  double alarm_due_s() const { return slot_.worker_due_s; }

  // Batch threads do not interrupt each other on waking, so each side of a pipe moves all it can at once.
  // That speeds up a message larger than the pipe, and slows down any other. A new program inherits it.
  void set_batch(bool is_batch);

 private:
  Worker(Supervisor& supervisor, const Worker* beside);

  Supervisor& supervisor_;
  Descriptor alarm_;
  Poller poller_;
  SchedulerClock clock_;
  Descriptor core_claim_;
  std::vector<char> buffer_;
  Guardian::Slot& slot_;
  bool is_batch_ = false;
  std::optional<Tracer> tracer_;
  std::array<std::unique_ptr<Worker>, 2> companions_;
  std::unique_ptr<ForkServer> fork_server_;
};

}  // namespace maze
