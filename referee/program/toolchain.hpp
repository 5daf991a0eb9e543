#pragma once

#include "referee/process/sandbox.hpp"
#include "referee/program/build_cache.hpp"
#include "referee/program/build_options.hpp"
#include "referee/program/tools.hpp"

namespace maze {

// What all builds of a run share: the options, the tools, the cache and the confinement. Threads may share
// it.
class Toolchain {
 public:
  // Throws if bots are to be confined and this kernel cannot do it.
  explicit Toolchain(BuildOptions options);

  // Its `hidden` includes our own solutions, and its `allow_read` does not.
  const BuildOptions& options() const { return options_; }
  Toolbox& tools() { return tools_; }
  BuildCache& cache() { return cache_; }
  // Null without a sandbox.
  const std::shared_ptr<const Confinement>& confinement() const { return confinement_; }

  // Of all that --allow-read lets in. It is worked out once, on demand.
  const std::string& allowed_files_digest();

  // Adds what the tool and the options allow and hide. `tool` may be null.
  Access access_for(const Tool* tool, Access access) const;
  // Runs the tool with these arguments, confined if bots are.
  Command tool_command(const Tool& tool, std::vector<std::string> arguments, const Access& access = {}) const;

 private:
  BuildOptions options_;
  std::shared_ptr<const Confinement> confinement_;
  Toolbox tools_;
  BuildCache cache_;
  std::once_flag digesting_;
  std::string allowed_files_digest_;
};

// With the fixed environment, and no sandbox yet. Without a tool, the first word is the executable.
Command plain_command(const Tool* tool, std::vector<std::string> words);

}  // namespace maze
