#include "referee/program/toolchain.hpp"

#include <spdlog/spdlog.h>

#include "referee/io/escape.hpp"
#include "referee/program/fingerprint.hpp"
#include "referee/program/installation.hpp"

namespace maze {

Toolchain::Toolchain(BuildOptions options) : options_(std::move(options)) {
  if (const auto cache = BuildCache::lasting_folder()) options_.hidden.push_back(*cache);
  if (!options_.confine) return;
  confinement_ = std::make_shared<Confinement>();
  if (options_.is_trusted) return;

  const std::vector<fs::path> solutions = solution_paths();
  options_.hidden.insert(options_.hidden.end(), solutions.begin(), solutions.end());
  std::erase_if(options_.allow_read, [&](const fs::path& allowed) {
    const bool is_ours = is_within_any(fs::canonical(allowed), solutions);
    if (is_ours)
      spdlog::warn("{} is part of maze-referee, so bots cannot read it", excerpt(allowed.native()));
    return is_ours;
  });
}

const std::string& Toolchain::allowed_files_digest() {
  std::call_once(digesting_,
                 [this] { allowed_files_digest_ = digest_of_files(options_.allow_read, options_.hidden); });
  return allowed_files_digest_;
}

Access Toolchain::access_for(const Tool* tool, Access access) const {
  if (tool != nullptr) access.readable.insert(access.readable.end(), tool->files.begin(), tool->files.end());
  access.readable.insert(access.readable.end(), options_.allow_read.begin(), options_.allow_read.end());
  access.hidden.insert(access.hidden.end(), options_.hidden.begin(), options_.hidden.end());
  return access;
}

Command Toolchain::tool_command(const Tool& tool, std::vector<std::string> arguments,
                                const Access& access) const {
  Command command = plain_command(&tool, std::move(arguments));
  if (confinement_) command.sandbox = std::make_shared<Sandbox>(confinement_, access_for(&tool, access));
  return command;
}

Command plain_command(const Tool* tool, std::vector<std::string> words) {
  std::string folders = "/usr/local/bin:/usr/bin:/bin";
  if (tool != nullptr) {
    words.insert(words.begin(), tool->executable);
    folders.insert(0, tool->executable.parent_path().native() + ':');
  }
  // A fixed hash seed lets a Python bot's failure be repeated.
  return {.words = std::move(words),
          .environment = {"PATH=" + folders, "LC_ALL=C.UTF-8", "PYTHONHASHSEED=0"}};
}

}  // namespace maze
