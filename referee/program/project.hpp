#pragma once

#include <map>
#include <set>

#include "referee/program/sources.hpp"
#include "referee/program/toolchain.hpp"

namespace maze {

// A program that does not build. The message is safe to print.
class BuildError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One run of a compiler. It runs in a folder that holds `inputs`, and writes to ../out. An executable there
// is called `bot`, and a list of the headers that it read, in make's syntax, `headers.d`.
struct BuildStep {
  const Tool& compiler;
  std::vector<std::string> arguments;
  Sources inputs{};
  std::vector<fs::path> earlier_builds{};
  std::vector<fs::path> output_folders{};  // To be made in ../out first.
};

// In the folder of a build that succeeded, if the compiler had anything to say.
inline constexpr std::string_view messages_file = "messages.txt";

struct Build {
  fs::path folder;  // Empty if it failed.
  std::string error;

  bool has_failed() const { return folder.empty(); }
};

// A file or folder of source code on its way to becoming a bot.
class Project {
 public:
  // Throws UnclearProgram.
  Project(Worker& worker, Toolchain& toolchain, const fs::path& path);

  const fs::path& path() const { return path_; }
  // The paths of the sources are relative to this.
  const fs::path& folder() const { return folder_; }
  const Sources& sources() const { return sources_; }
  const BuildOptions& options() const { return toolchain_.options(); }

  // Throws CannotJudge if it is not installed.
  const Tool& tool(std::string_view name, const Language& language);
  // Runs the step unless it is cached, or has already failed for this project.
  const Build& build(const BuildStep& step);
  // Runs a tool that reads earlier builds, and returns what it prints.
  std::string inspect(const BuildStep& step);

  // Stamps of the tools and outside files that the builds so far have used.
  std::string outside_digest() const;

 private:
  std::string key_of(const BuildStep& step) const;
  Build compile(const BuildStep& step, const std::string& key);
  Build use(const CachedBuild& build);

  Worker& worker_;
  Toolchain& toolchain_;
  fs::path path_;
  fs::path folder_;
  Sources sources_;
  std::map<std::string, Build> builds_;
  std::set<std::string> stamps_;
  double spent_s_ = 0;
};

}  // namespace maze
