#pragma once

#include <functional>
#include <optional>
#include <string>

#include "referee/core/result.hpp"
#include "referee/process/workspace.hpp"

namespace maze {

class Worker;
struct WarmStart;

// A program that is ready to play. Threads may share it.
struct Bot {
  std::string name{};                           // As the user gave it.
  std::shared_ptr<WorkspacePool> workspaces{};  // Each has the command that starts it.
  std::shared_ptr<WarmStart> warm_start{};      // Null if it always starts afresh.
  bool is_confined = false;
  // Why it cannot play: each of its matches ends with this.
  std::optional<RunFailure> refusal{};
  std::string flush_advice = "flush stdout after each line";
  // What its runtime prints when it runs out of the heap or the stack that it was given.
  std::string out_of_memory_sign{};
  std::string stack_overflow_sign{};
  // Where its source lies. Messages leave this out, as they may be sent on to someone else.
  std::string source_folder{};
  // Which of several source files it starts from, or empty if there was no choice.
  std::string main_file{};
  // A paragraph to append to a failure, if its stderr shows a remedy.
  std::function<std::string(std::string_view stderr_text)> hint{};
  std::function<std::string(Worker&)> advice_on_crash{};
  bool is_without_sys = false;  // By the contest rules.
  // The texts in its calls of input().
  std::vector<std::string> prompts{};

  // These read files, so they are worked out on demand.
  // Names the program by its content and options, alike on every machine.
  std::function<std::string()> fingerprint{};
  // A digest of all else that it depends on here: tools, headers, a class path and what --allow-read lets in.
  std::function<std::string()> surroundings{};
};

}  // namespace maze
