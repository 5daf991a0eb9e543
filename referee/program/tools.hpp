// Finds compilers and interpreters, and what they need to read.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "referee/process/worker.hpp"
#include "referee/program/languages.hpp"

namespace maze {

bool is_executable_file(const fs::path& path);
// The folders of PATH.
std::vector<fs::path> search_path();
// As a shell would find it.
std::optional<fs::path> find_executable(const std::string& name);

struct Tool {
  fs::path executable;
  std::vector<fs::path> files;   // Its libraries and settings, wherever it is installed.
  std::string packages_stamp{};  // Changes when a Python package is installed, upgraded or removed.
};

// Looks each tool up once. Threads may share it.
class Toolbox {
 public:
  // Throws CannotJudge, naming the language's package, if the tool is missing. `language` may be null.
  const Tool& find(Worker& worker, const std::string& name, const Language* language);

 private:
  std::mutex mutex_;
  std::map<std::string, Tool> tools_;
};

}  // namespace maze
