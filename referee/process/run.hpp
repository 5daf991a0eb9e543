#pragma once

#include <string>
#include <string_view>

#include "referee/io/message.hpp"
#include "referee/process/command.hpp"
#include "referee/process/worker.hpp"

namespace maze {

// Our side of a program's standard input and output.
class Conversation {
 public:
  virtual ~Conversation() = default;

  virtual Message next_message() = 0;
  // Both return whether there is any point in letting the program go on.
  virtual bool hear(std::string_view bytes) = 0;
  virtual bool hear_end() = 0;
};

enum class Stop : std::uint8_t { dismissed, exited, timeout, stalled, memory_limit, task_limit };

struct Run {
  Stop stop = Stop::exited;
  int status = 0;         // As wait() gives it. It means something only if the program exited.
  bool was_idle = false;  // It had read all its input, and slept, when it was stopped.
  double time_s = 0;
  double wall_s = 0;
  double cpu_s = 0;
  double memory_mib = 0;
  std::string stderr_head;
  std::string stderr_tail;

  bool exited_cleanly() const { return stop == Stop::exited && status == 0; }
};

// Runs a program until it ends, is dismissed or breaks a limit. Whatever it does, this returns in bounded
// time and memory and leaves no process behind. Throws only for our own failures.
Run run(Worker& worker, const Command& command, const Limits& limits, Conversation& conversation);

// Runs a tool, such as a compiler, on `input` and keeps the start of its output.
Run run_tool(Worker& worker, const Command& command, const Limits& limits, std::string_view input,
             std::string& output);

}  // namespace maze
