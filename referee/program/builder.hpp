#pragma once

#include "referee/match/bot.hpp"
#include "referee/process/run.hpp"
#include "referee/process/sandbox.hpp"
#include "referee/program/build_cache.hpp"
#include "referee/program/tools.hpp"

namespace maze {

struct BuildOptions {
  bool confine = true;
  bool contest_rules = false;
  std::string standard{};  // Of C or C++, as in -std.
  int memory_mib = Limits().memory_mib;
  std::vector<fs::path> allow_read{};
  std::vector<fs::path> hidden{};
};

// Turns what a user names into a bot. Threads may share it, and it must outlive its bots.
// A program that does not build or breaks the contest rules is a bot with a refusal; a missing tool is
// thrown.
class Builder {
 public:
  // Throws if bots are to be confined and this kernel cannot do it.
  explicit Builder(BuildOptions options);

  // `name` is a source file, a folder, an executable or a command.
  Bot prepare(Worker& worker, const std::string& name);
  Bot from_command(Worker& worker, std::vector<std::string> words);
  // Throws UnclearProgram.
  Bot from_source(Worker& worker, const fs::path& path, std::span<const std::string> arguments = {});

 private:
  Command command_for(std::vector<std::string> words, const Tool* tool, Access access) const;
  Bot bot_for(Command command, const Language* language) const;
  std::optional<fs::path> compile(Worker& worker, const Language& language, const Recipe& recipe,
                                  std::string& complaint);
  std::optional<RunFailure> check_contest_rules(Worker& worker, const Tool& python,
                                                std::string_view code) const;

  BuildOptions options_;
  std::shared_ptr<const Confinement> confinement_;
  Toolbox tools_;
  BuildCache cache_;
};

}  // namespace maze
