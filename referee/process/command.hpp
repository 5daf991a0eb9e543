#pragma once

#include <memory>
#include <string>
#include <vector>

namespace maze {

class Sandbox;

struct Command {
  std::vector<std::string> words{};  // The first is the path of an executable.
  std::vector<std::string> environment{};
  std::string folder{};                      // Empty for the current one.
  std::shared_ptr<const Sandbox> sandbox{};  // Null for none.
  // How the names of a runtime's own threads begin. They wake on timers but never speak for the program.
  std::vector<std::string> service_threads{};
};

struct Limits {
  double time_s = 10;
  int memory_mib = 512;
};

inline constexpr std::size_t max_tasks = 256;  // Processes and threads.

}  // namespace maze
