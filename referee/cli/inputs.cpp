#include "referee/cli/inputs.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string.hpp>

#include "referee/io/digest.hpp"
#include "referee/io/text.hpp"
#include "referee/program/installation.hpp"
#include "referee/program/words.hpp"

namespace maze {
namespace {

std::vector<fs::path> output_files(const Options& options) {
  std::vector<fs::path> files;
  for (const auto* file : {&options.results, &options.replay, &options.gif, &options.html, &options.csv,
                           &options.markdown, &options.junit, &options.gradescope}) {
    if (*file) files.push_back(**file);
  }
  if (options.transcript && *options.transcript != "-") files.push_back(*options.transcript);
  return files;
}

std::vector<fs::path> input_files(const Options& options) {
  std::vector<fs::path> files = options.build.allow_read;
  for (const auto* input : {&options.maze_file, &options.gradebook, &options.baseline}) {
    if (*input) files.push_back(**input);
  }
  for (const std::string& argument : options.arguments) {
    const std::vector<std::string> words = words_of_bot(argument);
    std::ranges::copy(class_path_in(words), std::back_inserter(files));
    if (const auto program = words.empty() ? std::nullopt : find_executable(words[0]))
      files.push_back(*program);
    // A word may be a shell's script, with words of its own.
    std::vector<std::string> pieces;
    boost::split(pieces, argument, boost::is_any_of(" '\"<>|;&()"));
    pieces.insert(pieces.end(), words.begin(), words.end());
    std::ranges::copy(files_named_in(pieces), std::back_inserter(files));
  }
  return files;
}

bool is_earlier_output(const fs::path& file) {
  const std::string start = read_start(file, 4096);
  constexpr std::array openings{"GIF8", "<!doctype html>", "<?xml", "### ", "\uFEFFbot,", "{\n \"output\""};
  const auto opens_it = [&](const char* opening) { return start.starts_with(opening); };
  return start.empty() || contains(start, "\"format\"") || std::ranges::any_of(openings, opens_it);
}

bool is_data_of_a_bot(const fs::path& file, const Options& options) {
  const std::vector<fs::path> arguments(options.arguments.begin(), options.arguments.end());
  return is_file(file) && is_within_any(fs::canonical(file), canonical_paths(arguments)) &&
         !is_earlier_output(file);
}

void require_writable(const fs::path& file) {
  if (fs::is_directory(file))
    throw std::invalid_argument(fmt::format("cannot write {}: it is a folder", file.string()));
  fs::path existing = fs::absolute(file);
  while (!fs::exists(existing)) existing = existing.parent_path();
  checked(access((existing == fs::absolute(file) ? existing : existing / ".").c_str(), W_OK),
          "write " + file.string());
}

void refuse_shaping(const Options& options, const std::string& with_option) {
  const std::vector<std::string> shaping = options.settings.parameters.without_rules().words();
  if (!shaping.empty())
    throw std::invalid_argument(shaping.front() + " shapes a generated maze, so it cannot go with " +
                                with_option);
}

}  // namespace

MazePtr given_maze(const Options& options) {
  if (!options.maze_file) return nullptr;
  if (options.case_index || options.is_hard)
    throw std::invalid_argument("--case picks a generated maze, so it cannot go with --maze");
  refuse_shaping(options, "--maze");
  return read_maze(options.settings, *options.maze_file);
}

MazePtr generated_maze(const Options& options, std::uint64_t seed) {
  if (options.is_hard && !options.case_index) throw std::invalid_argument("--hard needs --case N");
  if (options.case_index && !options.seed)
    throw std::invalid_argument("--case needs the --seed of its series");
  if (options.case_index) return Plan{options.settings, options.is_hard, seed}.maze(*options.case_index);
  Random random(seed);
  return options.game().generate_maze(options.settings.parameters, random);
}

Plan plan_of_files(const Options& options, bool is_hard, MazeFolder folder) {
  const std::size_t count = std::min(folder.files.size(), options.count.value_or(max_cases));
  return {options.settings, is_hard, 0, count, std::make_shared<MazeFolder>(std::move(folder))};
}

Plan make_plan(const Options& options, bool is_hard, std::size_t usual_count) {
  const Game& game = options.game();
  if (!options.maze_folder && game.package && !game.has_generated_group())
    return plan_of_files(options, is_hard, folder_of(*game.package));
  if (!options.maze_folder) {
    Plan plan{options.settings, is_hard, options.seed.value_or(random_seed()),
              options.count.value_or(usual_count)};
    // Parameters that no maze can meet are refused before anything is built or written.
    plan.maze(0);
    return plan;
  }
  refuse_shaping(options, "--mazes");
  return plan_of_files(options, is_hard, read_maze_folder(options.settings, *options.maze_folder));
}

std::optional<std::string> named_bot(const Options& options) {
  return options.arguments.empty() ? std::nullopt : std::optional(options.arguments.front());
}

Bot prepare_own_player(const Options& options, Builder& builder, Worker& worker) {
  if (const auto& package = options.game().package) {
    if (package->model.empty())
      throw std::invalid_argument("name a bot: the exercise has no model solution to play");
    return builder.from_source(worker, package->model);
  }
  std::vector<std::string> words = options.settings.parameters.rules().words();
  words.insert(words.begin(), {reference_bot(), options.game().name});
  Bot bot = builder.from_command(worker, words);
  bot.name = "maze-bot";
  return bot;
}

std::vector<Bot> prepare_bots(const Options& options, Builder& builder, Worker& worker) {
  std::vector<Bot> bots;
  for (const std::string& name : options.arguments) bots.push_back(builder.prepare(worker, name));
  if (bots.empty()) bots.push_back(prepare_own_player(options, builder, worker));
  return bots;
}

BuildOptions build_options(const Options& options) {
  BuildOptions builder = options.build;
  builder.hidden = output_files(options);
  for (const auto* path :
       {&options.maze_file, &options.maze_folder, &options.out, &options.gradebook, &options.baseline}) {
    if (*path) builder.hidden.push_back(**path);
  }
  if (const auto& package = options.game().package)
    builder.hidden.insert(builder.hidden.end(), {package->folder, package->scratch});
  return builder;
}

void check_outputs(const Options& options) {
  std::vector<fs::path> in_use = input_files(options);
  for (const fs::path& file : output_files(options)) {
    if (fs::is_other(file)) continue;  // A device or a pipe.
    if (std::ranges::any_of(in_use, [&](const fs::path& other) { return is_same_file(file, other); })) {
      throw std::invalid_argument(
          fmt::format("{} is named twice, and writing it would destroy what it holds", file.string()));
    }
    if (options.maze_folder &&
        is_within(fs::weakly_canonical(fs::absolute(file)), fs::canonical(*options.maze_folder)))
      throw std::invalid_argument(
          fmt::format("{} lies among the --mazes; write it elsewhere", file.string()));
    if (options.exercise && is_within(fs::weakly_canonical(fs::absolute(file)),
                                      fs::weakly_canonical(options.exercise->package->folder / "data")))
      throw std::invalid_argument(
          fmt::format("{} lies among the exercise's cases; write it elsewhere", file.string()));
    // Such as `--replay bot.py`, with the replay's name forgotten.
    if (language_of(file) != nullptr && fs::exists(file)) {
      throw std::invalid_argument(
          fmt::format("{} is source code, and will not be overwritten", file.string()));
    }
    if (is_data_of_a_bot(file, options))
      throw std::invalid_argument(file.string() +
                                  " is one of the bot's own files, and will not be overwritten");
    require_writable(file);
    in_use.push_back(file);
  }
}

}  // namespace maze
