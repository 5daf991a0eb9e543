#pragma once

#include "referee/match/bot.hpp"
#include "referee/program/hints.hpp"
#include "referee/program/main_file.hpp"
#include "referee/program/toolchain.hpp"

namespace maze {

// Turns what a user names into a bot. Threads may share it, and it must outlive its bots.
// A program that does not build or breaks the contest rules is a bot with a refusal. A missing tool throws
// CannotJudge.
class Builder {
 public:
  // Throws if bots are to be confined and this kernel cannot do it.
  explicit Builder(BuildOptions options) : toolchain_(std::move(options)) {}

  Toolchain& toolchain() { return toolchain_; }

  // `name` is a source file, a folder, an executable or a command.
  Bot prepare(Worker& worker, const std::string& name);
  Bot from_command(Worker& worker, const std::vector<std::string>& words);
  // An executable file, which starts in a view of its own folder.
  Bot from_script(Worker& worker, const fs::path& file);
  // Throws UnclearProgram.
  Bot from_source(Worker& worker, const fs::path& path, std::span<const std::string> arguments = {});
  Bot from_project(Worker& worker, Project& project, const MainFile& main,
                   std::span<const std::string> arguments = {});

 private:
  // All that differs between bots, however they were given.
  struct Program {
    const Tool* tool = nullptr;  // It runs the words, if it is set.
    std::vector<std::string> words{};
    std::vector<std::string> environment{};
    const Language* language = nullptr;
    bool is_traced = true;
    bool prints_stack_on_abort = false;
    HintContext context{};
    std::vector<fs::path> copied{};  // Into the workspace.
    std::vector<fs::path> linked{};
    std::map<fs::path, std::string> converted{};  // Files whose copy has other content.
  };

  Bot assemble(Worker& worker, Program program);
  WorkspaceLayout lay_out(const Program& program, const fs::path& scratch) const;
  std::function<std::string()> surroundings_of(const std::vector<fs::path>& files, const std::string& stamps);
  std::vector<std::string> with_options(std::vector<std::string> identity) const;

  Toolchain toolchain_;
};

}  // namespace maze
