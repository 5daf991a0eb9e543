#pragma once

#include <atomic>
#include <mutex>

#include "referee/exercise/package.hpp"
#include "referee/process/run.hpp"
#include "referee/program/builder.hpp"

namespace maze {

class HelperFailure : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A package's own programs, each built when it is first needed. They are confined like bots, but can read the
// package's parts() and run maze-referee. Threads may share it. Where one fails, std::runtime_error is
// thrown.
class PackagePrograms {
 public:
  PackagePrograms(const Package& package, bool confine);

  // Where they are built and run, which no bot may see.
  const fs::path& scratch() const { return supervisor_.scratch(); }

  // Null if there is none.
  const Helper* validator();
  const Helper* model();
  // One of the package's `accepted`.
  const Helper& solution(const fs::path& program);

  std::string generate(std::uint64_t seed);
  // Throws HelperFailure, which begins with the `occasion`, unless it exits cleanly.
  std::string output_of(const Helper& helper, const std::vector<std::string>& arguments,
                        std::string_view input, const std::string& occasion);
  // What an input validator has against the input, if anything.
  std::optional<std::string> objection_to(std::string_view input, const std::vector<std::string>& flags);

 private:
  struct Called {
    Run run;
    std::string output;
  };

  const Helper& built(const std::string& role, const fs::path& program, const Limits& limits);
  Bot build_with_scripts(Worker& worker, const fs::path& program);
  Called call(const Helper& helper, const std::vector<std::string>& arguments, std::string_view input);
  void on_a_worker(const std::function<void(Worker&)>& task);

  const Package& package_;
  Supervisor supervisor_;
  Builder builder_;
  std::mutex mutex_;
  std::map<fs::path, Helper> helpers_;
  std::atomic<bool> is_generator_checked_ = false;
};

}  // namespace maze
