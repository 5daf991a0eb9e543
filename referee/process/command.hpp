#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace maze {

class Sandbox;

struct Command {
  std::vector<std::string> words{};  // The first is the path of an executable.
  std::vector<std::string> environment{};
  std::string folder{};                      // Empty for the current one.
  std::shared_ptr<const Sandbox> sandbox{};  // Null for none.
  // A debugger or a leak checker cannot work on a traced program.
  bool is_traced = true;
  // How the names of a runtime's own threads begin. They wake on timers but never speak for the program.
  std::vector<std::string> service_threads{};
  // Whether SIGABRT makes it say where it is, which is then sent after a timeout.
  bool prints_stack_on_abort = false;
  // The folder to which max_written_bytes applies, if any, and what it holds at the start.
  std::string scratch_folder{};
  std::uint64_t scratch_bytes = 0;
};

struct Limits {
  double time_s = 10;
  int memory_mib = 512;
};

inline constexpr std::size_t max_tasks = 256;  // Processes and threads.
inline constexpr std::uint64_t max_written_bytes = std::uint64_t{64} << 20U;

// This machine kept one program from getting a true verdict. Other programs may still get theirs.
class CannotJudge : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The same, for a cause that may be gone when nothing else of ours is running.
class MachineOverloaded : public CannotJudge {
  using CannotJudge::CannotJudge;
};

}  // namespace maze
