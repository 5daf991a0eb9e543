#include "referee/exercise/export.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "protocol/text.hpp"
#include "referee/core/conversation.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/markdown.hpp"

namespace maze {
namespace {

// By their paths in the package.
using Files = std::map<fs::path, std::string>;

// It follows the content, so that the same export is the same problem to an archive.
std::string uuid_for(const Files& files) {
  Digest digest;
  for (const auto& [path, content] : files) digest.add(content);
  const std::string hex = digest.hex();
  return fmt::format("{}-{}-4{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

// In the legacy version, which every release of DOMjudge reads.
std::string problem_yaml(const Game& game, const Limits& limits, const std::string& uuid) {
  std::string validation = "validation: custom";
  if (game.exported == Export::by_interactive_validator) validation += " interactive";
  if (game.exported == Export::by_comparison) validation = "validator_flags: case_sensitive";
  return fmt::format("name: {}\nuuid: {}\nsource: Maze Referee\n{}\nlimits:\n  memory: {}\n", game.name, uuid,
                     validation, limits.memory_mib);
}

// Some judges take a folder for a program only if it has both scripts.
void add_program(const fs::path& folder, const std::string& command, Files& files) {
  files[folder / "build"] =
      "#!/bin/sh\n# There is nothing to build, but maze-referee must be installed.\ncommand -v "
      "maze-referee\n";
  files[folder / "run"] = "#!/bin/sh\nexec maze-referee " + command + '\n';
}

std::string interaction_in(const Match& match) {
  std::string said;
  const auto by = [&](char voice) {
    return [&said, voice](std::int64_t /*moves*/, std::string_view text) {
      for (const char c : text) {
        if (said.empty() || said.back() == '\n') said += voice;
        said += c;
      }
    };
  };
  repeat_conversation(*match.maze, *match.state, by('<'), by('>'));
  return said;
}

}  // namespace

void export_package(Worker& worker, const Plan& plan, const Bot& player, std::string_view solution,
                    const fs::path& folder) {
  const Game& game = *plan.settings.game;
  Files files;
  std::set<std::string> inputs;
  const auto add_case = [&](const std::string& name, const MazePtr& maze) {
    Match match = play(worker, maze, player, plan.settings.limits);
    if (!match.result.is_solved())
      throw std::runtime_error("the reference bot failed: " + match.result.message);
    files[name + ".in"] = maze->text();
    match.state->write_transcript([&](std::string_view line) { files[name + ".ans"] += line; });
    return match;
  };

  int samples = 0;
  for (const CaseGroup& group : game.groups) {
    for (const std::string_view text : group.files) {
      const std::string name = fmt::format("data/sample/{}", ++samples);
      const Match match = add_case(name, game.parse(text, {}));
      inputs.insert(match.maze->text());
      if (game.exported == Export::by_interactive_validator)
        files[name + ".interaction"] = interaction_in(match);
    }
  }
  for (std::size_t index = 0, added = 0; added < plan.count; ++index) {
    const MazePtr maze = plan.maze(index);
    if (!inputs.insert(maze->text()).second) continue;
    add_case(
        fmt::format("data/secret/{:0{}}-{}", ++added, std::to_string(plan.count).size(), plan.group(index)),
        maze);
  }

  files["problem.yaml"] = problem_yaml(game, plan.settings.limits, uuid_for(files));
  files["problem_statement/problem.en.md"] = game.statement;
  files["problem_statement/problem.en.tex"] =
      fmt::format("\\problemname{{{}}}\n\n", game.name) +
      boost::replace_all_copy(markdown_as_latex(game.statement), "\\subsection{", "\\section*{");
  files[".timelimit"] = fmt::format("{}\n", plan.settings.limits.time_s);
  files["submissions/accepted/solution.py"] = solution;
  files["generators/generate.sh"] =
      fmt::format("#!/bin/sh\nexec maze-referee generate {} --seed \"$1\"\n", game.name);
  add_program("input_validators/check", "validate-input " + game.name, files);
  if (game.exported != Export::by_comparison)
    add_program("output_validators/referee", fmt::format("validate {} \"$@\"", game.name), files);

  for (const auto& [path, content] : files) {
    write_file(folder / path, content);
    constexpr fs::perms executable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
    if (content.starts_with("#!")) fs::permissions(folder / path, executable, fs::perm_options::add);
  }
}

}  // namespace maze
