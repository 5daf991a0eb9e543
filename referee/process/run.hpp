#pragma once

#include <string>
#include <string_view>

#include "referee/io/message.hpp"
#include "referee/process/command.hpp"
#include "referee/process/worker.hpp"

namespace maze {

class ForkServer;
class Peer;

// Our side of a program's standard input and output.
class Interactor {
 public:
  virtual ~Interactor() = default;

  virtual Message next_message() = 0;
  // Both return whether there is any point in letting the program go on.
  virtual bool read_output(std::string_view bytes) = 0;
  virtual bool end_output() = 0;
  virtual void read_errors(std::string_view /*bytes*/) {}

  // A program that is dismissed while its input is open gets this long, untimed, to see the end of it and
  // exit.
  virtual double time_to_finish_s() const { return 0; }
  virtual void read_afterwards(std::string_view /*bytes*/, bool /*is_stderr*/) {}
};

enum class Stop : std::uint8_t { dismissed, exited, timeout, stalled, memory_limit, task_limit, file_limit };

struct Run {
  Stop stop = Stop::exited;
  int status = 0;                   // As wait() gives it. It means something only if the program exited.
  bool was_idle = false;            // It had read all its input, and slept, when it was stopped.
  bool is_plain_wall_time = false;  // This kernel does not say how long programs wait for a core.
  double time_s = 0;
  double wall_s = 0;
  double cpu_s = 0;
  double memory_mib = 0;
  double stack_mib = 0;  // Measured only in a program that holds a quarter of its memory limit.
  std::size_t most_tasks = 1;
  bool may_have_hit_file_size = false;
  std::string stderr_text;  // Of a long one, the start and the end.

  bool exited_cleanly() const { return stop == Stop::exited && status == 0; }
};

// Runs a program until it ends, is dismissed or breaks a limit. Whatever it does, this returns in bounded
// time and memory and leaves no process behind. Throws only for our own failures, such as MachineOverloaded.
// A peer is served meanwhile, and its time is not the program's. With a server, the program is a copy of
// that, and WarmStartFailed may be thrown.
Run run(Worker& worker, const Command& command, const Limits& limits, Interactor& interactor,
        Peer* peer = nullptr, ForkServer* server = nullptr);

// Runs a tool, such as a compiler, on `input` and keeps the start of its output. On an overloaded machine
// it is run again, alone.
Run run_tool(Worker& worker, const Command& command, const Limits& limits, std::string_view input,
             std::string& output, std::size_t most_bytes = 16 * mebibyte);

}  // namespace maze
