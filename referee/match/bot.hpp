#pragma once

#include <functional>
#include <optional>
#include <string>

#include "referee/core/result.hpp"
#include "referee/process/command.hpp"

namespace maze {

// A program that is ready to play. Threads may share it.
struct Bot {
  std::string name{};  // As the user gave it.
  Command command{};
  bool is_confined = false;
  // Why it cannot play: each of its matches ends with this.
  std::optional<RunFailure> refusal{};
  std::string flush_advice = "flush stdout after each line";
  // What its runtime prints when it runs out of the memory that it was given.
  std::string out_of_memory_sign{};
  // Where its source lies. Messages leave this out, as they may be sent on to someone else.
  std::string source_folder{};
  // Which of several source files it starts from, or empty if there was no choice.
  std::string main_file{};
  // Names the program by its content. It reads files, so it is worked out on demand.
  std::function<std::string()> fingerprint{};
};

}  // namespace maze
