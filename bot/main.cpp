#include <getopt.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <stdexcept>

#include "bot/players.hpp"
#include "mazes/treasure_hunt.hpp"
#include "protocol/cave.hpp"

namespace maze::bot {
namespace {

struct Player {
  std::string_view game;
  void (*play)(const Options&);
};

constexpr std::array<Player, 5> players{{{"spaghetti", play_spaghetti},
                                         {"cave", play_cave},
                                         {"treasure", play_treasure},
                                         {"rover", play_rover},
                                         {"levers", host_levers}}};

std::string usage() {
  std::string games;
  for (const Player& player : players) games.append(games.empty() ? "" : ", ").append(player.game);
  return "Usage: maze-bot GAME [--battery N]\n\nPlays GAME on standard input and output, as well as it can "
         "be played.\n\n"
         "  GAME         One of " +
         games +
         "\n"
         "  --battery N  The most steps in the treasure game (default: 100)\n"
         "  --version    Print the version";
}

int parse_battery(std::string_view text) {
  int battery = 0;
  if (std::from_chars(text.begin(), text.end(), battery).ptr != text.end() || battery < 1 ||
      battery > max_battery) {
    throw std::invalid_argument("--battery takes 1 to " + std::to_string(max_battery) + " steps");
  }
  return battery;
}

void run(std::span<char*> arguments) {
  constexpr std::array<option, 4> known{{{"battery", required_argument, nullptr, 'b'},
                                         {"help", no_argument, nullptr, 'h'},
                                         {"version", no_argument, nullptr, 'v'}}};
  const auto count = static_cast<int>(arguments.size());
  Options options{cave::default_battery};
  for (int found = 0; (found = getopt_long(count, arguments.data(), "h", known.data(), nullptr)) != -1;) {
    if (found == '?') throw std::invalid_argument(usage());
    if (found != 'b') {
      std::puts(found == 'h' ? usage().c_str() : "maze-bot " MAZE_VERSION);
      return;
    }
    options.battery = parse_battery(optarg);
  }
  for (const Player& player : players) {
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
