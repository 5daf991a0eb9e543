// Python and JavaScript.
#include <fmt/format.h>

#include "embedded/program.hpp"
#include "referee/io/text.hpp"
#include "referee/process/resource_limits.hpp"
#include "referee/process/workspace.hpp"
#include "referee/program/languages/builds.hpp"
#include "referee/program/languages/heap.hpp"
#include "referee/program/outline.hpp"
#include "referee/program/project.hpp"

namespace maze {
namespace {

// It must find none of the bot's files as it starts, or a sitecustomize.py would run in it.
Command python_fork_server(Command command) {
  const auto script = std::ranges::find(command.words, "-Xfaulthandler") + 1;
  command.words.insert(script, {"-s", "-c", std::string(embedded::program("fork_server.py"))});
  for (std::string& variable : command.environment) {
    if (variable.starts_with("PYTHONPATH=")) variable.insert(0, "BOT_");
  }
  return command;
}

}  // namespace

std::vector<MainFile> find_script_mains(Project& project, const Language& language) {
  const std::vector<const SourceFile*> files = files_in(language, project.sources());
  std::set<std::string> imported{"__init__"};
  for (const SourceFile* file : files) {
    if (is_test(file->path)) continue;
    std::set<std::string> names = imported_names(file->text);
    names.erase(file->path.stem());
    imported.merge(names);
  }

  std::vector<MainFile> found;
  for (const SourceFile* file : files) {
    MainFile& main = found.emplace_back(MainFile{file, &language});
    if (!has_top_level_code(file->text)) main.likelihood = Likelihood::only_definitions;
    if (imported.contains(file->path.stem())) main.likelihood = Likelihood::imported;
  }
  return found;
}

Launch build_python(Project& project, const MainFile& main) {
  const fs::path script = project.folder() / main.file->path;
  Launch launch{.words = {"-B", "-Xfaulthandler", in_workspace(script)},
                .prints_stack_on_abort = true,
                .fork_server = python_fork_server};
  for (const SourceFile* file : files_in(*main.language, project.sources()))
    std::ranges::copy(prompts_in(file->text), std::back_inserter(launch.prompts));
  if (project.path() != project.folder()) return launch;

  // Editors put the project's folder on the path, and the script may be in a package that it imports by name.
  const fs::path package = script.parent_path();
  launch.environment.push_back(
      fmt::format("PYTHONPATH={}:{}", in_workspace(project.folder()), in_workspace(package.parent_path())));
  const bool has_relative_import = contains('\n' + main.file->text, "\nfrom .");
  if (!has_relative_import) return launch;
  launch.fork_server = nullptr;
  launch.words = {"-B", "-Xfaulthandler", "-m", package.filename().native() + '.' + script.stem().native()};
  return launch;
}

Launch build_javascript(Project& project, const MainFile& main) {
  const int limit_mib = project.options().memory_mib;
  // Below the real stack, so that an overflow is Node's RangeError.
  const std::size_t stack_kib = stack_bytes({.memory_mib = limit_mib}) / 2 / 1024;
  return {{fmt::format("--max-old-space-size={}", heap_mib(limit_mib)),
           fmt::format("--stack-size={}", stack_kib), in_workspace(project.folder() / main.file->path)}};
}

}  // namespace maze
