#include "referee/program/tools.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "referee/io/escape.hpp"
#include "referee/process/run.hpp"
#include "referee/program/fingerprint.hpp"

namespace maze {
namespace {

// A version manager stands in for a tool with a script, or, like rustup, with a link to itself.
bool is_shim(const fs::path& path) {
  const bool is_script = read_start(path, 2) == "#!";
  std::error_code no_rustup;
  return is_script || fs::equivalent(path, path.parent_path() / "rustup", no_rustup);
}

// A shim needs the user's own settings and files, so it runs unconfined. No submitted code is involved.
fs::path see_through_shim(Worker& worker, const fs::path& shim, const Language& language) {
  Command command{.words = {shim}, .is_traced = false};
  command.words.insert(command.words.end(), language.print_real_path.begin(), language.print_real_path.end());
  for (char** variable = environ; *variable != nullptr; ++variable)
    command.environment.emplace_back(*variable);
  std::string output;
  const Run ran = run_tool(worker, command, {}, "", output);
  fs::path real = output.substr(0, output.find('\n'));
  if (fs::is_directory(real)) real /= "bin" / shim.filename();
  if (ran.exited_cleanly() && is_executable_file(real)) return real;
  throw CannotJudge(fmt::format("{} does not work: {}", shim.string(), ran.stderr_text));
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

std::string stamp_of_packages(const fs::path& executable) {
  std::string stamps;
  std::error_code no_library;
  for (const auto& entry :
       fs::directory_iterator(executable.parent_path().parent_path() / "lib", no_library)) {
    if (!entry.path().filename().native().starts_with("python3")) continue;
    stamps += stamp_of(entry.path() / "site-packages") + stamp_of(entry.path() / "dist-packages");
  }
  return stamps;
}

}  // namespace

bool is_executable_file(const fs::path& path) { return is_file(path) && access(path.c_str(), X_OK) == 0; }

std::vector<fs::path> search_path() {
  const char* variable = std::getenv("PATH");
  std::istringstream text(variable == nullptr ? "/usr/local/bin:/usr/bin:/bin" : variable);
  std::vector<fs::path> folders;
  for (std::string folder; std::getline(text, folder, ':');) folders.emplace_back(folder);
  return folders;
}

std::optional<fs::path> find_executable(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_executable_file(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  for (const fs::path& folder : search_path()) {
    const fs::path candidate = folder / name;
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
    throw CannotJudge(fmt::format("{} programs need {}, which is not installed; install the package {}",
                                  language->name, name, language->package));
  }
  const bool is_behind_shim = language != nullptr && !language->print_real_path.empty() && is_shim(*found);
  Tool tool{is_behind_shim ? see_through_shim(worker, *found, *language) : *found, {}};
  const fs::path real = fs::canonical(tool.executable);
  add_installation(tool.executable, tool.files);
  add_installation(real, tool.files);
  if (language != nullptr && language->name == "Python")
    tool.packages_stamp = stamp_of_packages(tool.executable);
  spdlog::debug("{} is {}", printable(name), printable(real.native()));
  return tools_[name] = std::move(tool);
}

}  // namespace maze
