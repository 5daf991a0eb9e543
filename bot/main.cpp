#include <getopt.h>

#include <csignal>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <vector>

#include "bot/cave/player.hpp"
#include "bot/levers/player.hpp"
#include "bot/micromouse/player.hpp"
#include "bot/rover/player.hpp"
#include "bot/spaghetti/player.hpp"
#include "bot/treasure/player.hpp"

namespace maze::bot {
namespace {

// It talks over stdin and stdout, and returns at the end of its input.
struct Player {
  std::string_view game;
  void (*play)(const Options&);
  std::vector<Option> options{};
};

std::vector<Player> all_players() {
  return {
      {"spaghetti", play_spaghetti}, {"cave", play_cave},     {"treasure", play_treasure, {battery_option}},
      {"rover", play_rover},         {"levers", host_levers}, {"micromouse", play_micromouse},
  };
}

std::string usage() {
  std::string games;
  std::string options;
  for (const Player& player : all_players()) {
    games.append(games.empty() ? "" : ", ").append(player.game);
    for (const Option& option : player.options)
      options.append("  --").append(option.name).append(" N  ").append(option.help) += '\n';
  }
  return "Usage: maze-bot GAME [OPTIONS]\n\nPlays GAME on standard input and output.\n\n  GAME         One "
         "of " +
         games + '\n' + options + "  --version    Print the version";
}

// In the form that getopt_long takes, which ends with an empty entry.
std::vector<option> known_options() {
  std::vector<option> known{{"help", no_argument, nullptr, 'h'}, {"version", no_argument, nullptr, 'v'}};
  for (const Player& player : all_players()) {
    for (const Option& option : player.options)
      known.push_back({option.name, required_argument, nullptr, 'o'});
  }
  known.emplace_back();
  return known;
}

void run(std::span<char*> arguments) {
  const std::vector<option> known = known_options();
  const auto count = static_cast<int>(arguments.size());
  Options options;
  int index = 0;
  for (int found = 0; (found = getopt_long(count, arguments.data(), "h", known.data(), &index)) != -1;) {
    if (found == '?') throw std::invalid_argument(usage());
    if (found != 'o') {
      std::puts(found == 'h' ? usage().c_str() : "maze-bot " MAZE_VERSION);
      return;
    }
    options[known[index].name] = optarg;
  }
  for (const Player& player : all_players()) {
    if (optind + 1 == count && player.game == arguments[optind]) return player.play(options);
  }
  throw std::invalid_argument("name one game\n" + usage());
}

}  // namespace
}  // namespace maze::bot

int main(int argc, char** argv) {
  // Other judges close our output at the end of a game, and count a signal as a crash.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    maze::bot::run({argv, static_cast<std::size_t>(argc)});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "maze-bot: %s\n", error.what());
    return 2;
  }
}
