#include <fmt/core.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/digest.hpp"
#include "referee/match/replay.hpp"
#include "referee/match/result_json.hpp"
#include "referee/render/terminal_player.hpp"

namespace maze {

int run_match(const Options& options) {
  check_outputs(options);
  Supervisor supervisor;
  const std::uint64_t seed = options.seed.value_or(random_seed());
  Random random(seed);
  const MazePtr given = given_maze(options);
  const MazePtr maze = given ? given : options.game().generate_maze(options.settings.parameters, random);

  Builder builder(build_options(options));
  std::optional<Worker> worker(std::in_place, supervisor);
  const Bot bot = prepare_bots(options, builder, *worker).front();
  const Match match = play(*worker, maze, bot, options.settings.limits);
  worker.reset();

  std::vector<std::string> which_maze = options.settings.parameters.words();
  which_maze.insert(which_maze.begin(),
                    {given ? "--maze" : "--seed", options.maze_file.value_or(std::to_string(seed))});
  const std::string repeat = repeat_command(options, named_bot(options), which_maze);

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
  if (options.watch && !options.json) play_in_terminal(*match.state);
  print(report);
  return match.result.is_solved() ? all_solved : bot_failed;
}

}  // namespace maze
