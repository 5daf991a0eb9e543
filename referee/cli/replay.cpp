#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/core/conversation.hpp"
#include "referee/match/replay.hpp"
#include "referee/match/result_json.hpp"
#include "referee/render/terminal_player.hpp"

namespace maze {
namespace {

Replay load_replay(const std::string& file, const GameTable& games) {
  const std::string text = read_file(file, max_replay_bytes);
  try {
    return parse_replay(text, games);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot replay {}: {}", file, error.what()));
  }
}

}  // namespace

int run_replay(const Options& options) {
  check_outputs(options);
  const Replay replay = load_replay(options.arguments[0], *options.games);
  const Match& match = replay.match;
  const Game& game = *replay.settings.game;
  write_views(options, game, replay.bot_name, match);
  if (options.prints_input) {
    repeat_conversation(
        *match.maze, *match.state, [](std::int64_t /*moves*/, std::string_view text) { print(text); },
        [](std::int64_t /*moves*/, std::string_view /*answer*/) {});
    return all_solved;
  }
  if (options.json) {
    Json json = match.result;
    json.update({{"game", game.name}, {"bot", replay.bot_name}, {"agrees", replay.disagreement.empty()}});
    print(json_text(json) + '\n');
  } else {
    if (!options.gif && !options.html) play_in_terminal(*match.state, match.log);
    print(describe_match(match));
  }
  if (!replay.disagreement.empty())
    throw std::runtime_error(options.arguments[0] + ": " + replay.disagreement);
  return match.result.is_solved() ? all_solved : bot_failed;
}

}  // namespace maze
