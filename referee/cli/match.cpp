#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <iostream>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/replay.hpp"
#include "referee/match/result_json.hpp"
#include "referee/render/terminal_player.hpp"

namespace maze {
namespace {

// Without links, which lead to files that are not the bot's own.
void keep_folder(const fs::path& folder, const fs::path& copy) {
  try {
    fs::create_directories(copy);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.is_symlink() || !entry.is_regular_file()) continue;
      const fs::path place = copy / entry.path().lexically_relative(folder);
      fs::create_directories(place.parent_path());
      fs::copy_file(entry, place, fs::copy_options::overwrite_existing);
    }
  } catch (const fs::filesystem_error& error) {
    spdlog::error("cannot keep the whole working folder: {}", printable(error.what()));
  }
}

Match play_on_workbench(const Options& options, Worker& worker, const MazePtr& maze, const Bot& bot) {
  // A profiler needs longer to write its report.
  Workbench workbench{.time_to_finish_s = options.keep || options.transcript ? 3 : 0.25};
  if (options.keep)
    workbench.inspect_folder = [&](const fs::path& folder) { keep_folder(folder, *options.keep); };

  std::ofstream file;
  if (options.transcript && *options.transcript != "-") {
    fs::create_directories(fs::absolute(*options.transcript).parent_path());
    file.open(*options.transcript);
  }
  std::ostream& live = options.json ? std::cerr : std::cout;
  Transcript transcript(options.transcript == "-" ? live : file);
  if (options.transcript) workbench.transcript = &transcript;

  Match match = play(worker, maze, bot, options.settings.limits, workbench);
  transcript.end_line();
  if (file.fail()) spdlog::error("cannot write the whole transcript");
  investigate(worker, bot, match.result);
  return match;
}

// An exercise without a generator has only its own cases to play.
Options with_a_maze(Options options) {
  const Game& game = options.game();
  if (options.maze_file || !game.package || game.has_generated_group()) return options;
  const MazeFolder own = folder_of(*game.package);
  const std::size_t index = std::exchange(options.case_index, std::nullopt).value_or(0);
  if (index >= own.files.size())
    throw std::invalid_argument(fmt::format("--case takes 0 to {} here", own.files.size() - 1));
  options.maze_file = own.path / own.files[index].name;
  options.is_hard = false;
  if (own.files.size() > 1)
    spdlog::info("this is {}; `time` plays all {} cases", printable(own.files[index].name), own.files.size());
  return options;
}

}  // namespace

int run_match(const Options& given_options) {
  const Options options = with_a_maze(given_options);
  check_outputs(options);
  if (options.keep && fs::exists(*options.keep) &&
      !(fs::is_directory(*options.keep) && fs::is_empty(*options.keep)))
    throw std::invalid_argument(options.keep->string() + " is in use; give --keep a new or empty folder");
  Supervisor supervisor;
  const std::uint64_t seed = options.seed.value_or(random_seed());
  const MazePtr given = given_maze(options);
  const MazePtr maze = given ? given : generated_maze(options, seed);

  Builder builder(build_options(options));
  std::optional<Worker> worker(std::in_place, supervisor);
  const Bot bot = prepare_bots(options, builder, *worker).front();
  const Match match = play_on_workbench(options, *worker, maze, bot);
  worker.reset();

  const std::string repeat =
      options.maze_file ? repeat_on_file(options, named_bot(options), *options.maze_file)
                        : repeat_case(options, named_bot(options), seed, options.case_index, options.is_hard);

  std::string report;
  if (options.json) {
    Json json = match.result;
    json.update({{"game", options.game().name}, {"bot", bot.name}, {"repeat", repeat}});
    if (!given) json["seed"] = seed;
    report = json_text(json) + '\n';
  } else {
    report = describe_match(match) + fmt::format("repeat: {}\n", repeat);
  }
  // Files come first, in case the viewer interrupts or stdout is closed; but a full disk must not hide the
  // verdict.
  try {
    if (options.replay) write_file(*options.replay, format_replay(options.settings, bot.name, match));
    write_views(options, options.game(), bot.name, match);
  } catch (const std::exception&) {
    print(report);
    throw;
  }
  if (options.watch && !options.json) play_in_terminal(*match.state, match.log);
  print(report);
  return match.result.is_solved() ? all_solved : bot_failed;
}

}  // namespace maze
