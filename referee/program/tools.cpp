#include "referee/program/tools.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <sstream>

#include "referee/io/escape.hpp"
#include "referee/process/run.hpp"

namespace maze {
namespace {

bool is_script(const fs::path& path) {
  std::ifstream file(path);
  return file.get() == '#' && file.get() == '!';
}

// A shim needs the user's own settings and files, so it runs unconfined. No submitted code is involved.
fs::path see_through_shim(Worker& worker, const fs::path& shim, const Language& language) {
  Command command{.words = {shim}};
  command.words.insert(command.words.end(), language.print_real_path.begin(), language.print_real_path.end());
  for (char** variable = environ; *variable != nullptr; ++variable)
    command.environment.emplace_back(*variable);
  std::string output;
  const Run ran = run_tool(worker, command, {}, "", output);
  fs::path real = output.substr(0, output.find('\n'));
  if (ran.exited_cleanly() && is_executable_file(real)) return real;
  throw std::runtime_error(fmt::format("{} does not work: {}", shim.string(), ran.stderr_tail));
}

// The parts of an installation such as PREFIX/bin/python3 that hold no one's own work.
void add_installation(const fs::path& executable, std::vector<fs::path>& files) {
  files.push_back(executable);
  if (executable.parent_path().filename() != "bin") return;
  const fs::path prefix = executable.parent_path().parent_path();
  for (const char* part : {"lib", "lib64", "libexec", "include", "conf", "ssl/openssl.cnf", "pyvenv.cfg"}) {
    files.push_back(prefix / part);
  }
  // Debian's JDK links its settings to /etc.
  std::error_code not_a_jdk;
  const fs::path settings = fs::canonical(prefix / "conf/logging.properties", not_a_jdk);
  if (!not_a_jdk) files.push_back(settings.parent_path());
}

}  // namespace

bool is_executable_file(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && access(path.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_executable(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_executable_file(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path == nullptr ? "/usr/local/bin:/usr/bin:/bin" : search_path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path candidate = fs::path(folder) / name;
    // ccache poses as a compiler, and needs to write outside the sandbox.
    if (is_executable_file(candidate) && fs::canonical(candidate).filename() != "ccache")
      return fs::absolute(candidate);
  }
  return std::nullopt;
}

const Tool& Toolbox::find(Worker& worker, const std::string& name, const Language* language) {
  const std::lock_guard lock(mutex_);
  if (const auto known = tools_.find(name); known != tools_.end()) return known->second;

  const auto found = find_executable(name);
  if (!found && language == nullptr) throw std::invalid_argument("there is no program " + excerpt(name));
  if (!found) {
    throw std::runtime_error(
        fmt::format("{} programs need {}, which is not installed; install the package {}", language->name,
                    name, language->package));
  }
  const bool is_shim = language != nullptr && !language->print_real_path.empty() && is_script(*found);
  Tool tool{is_shim ? see_through_shim(worker, *found, *language) : *found, {}, {}};
  const fs::path real = fs::canonical(tool.executable);
  add_installation(tool.executable, tool.files);
  add_installation(real, tool.files);
  tool.identity = fmt::format("{} {} {}", real.string(), fs::file_size(real),
                              fs::last_write_time(real).time_since_epoch().count());
  spdlog::debug("{} is {}", printable(name), printable(real.native()));
  return tools_[name] = std::move(tool);
}

}  // namespace maze
