// The one definition of the command line. Parsing, help, man pages and completion are all made from it.
#pragma once

#include <span>

#include "referee/cli/options.hpp"

namespace maze {

struct OptionSpec {
  std::string_view name;
  std::string_view value;  // A placeholder such as FILE, or empty for a flag.
  std::string_view help;
  // Throws std::invalid_argument with what the option takes.
  void (*apply)(Options& options, const std::string& value);
  std::span<const std::string_view> choices{};
};

// Which of the game's parameters a command takes as options.
enum class TakesParameters : std::uint8_t { none, rules, all };

struct CommandSpec {
  std::string_view name;
  // Words such as GAME, [BOT] for one that may be left out, and FILE... for one or more.
  std::vector<std::string_view> arguments;
  std::string_view summary;
  std::vector<std::string_view> options;
  int (*run)(const Options&);
  TakesParameters takes = TakesParameters::none;

  bool takes_game() const {
    return !arguments.empty() && (arguments.front() == "GAME" || arguments.front() == "[GAME]");
  }
};

std::span<const CommandSpec> all_commands();
const OptionSpec& option_named(std::string_view name);

// A parameter, and the games that have it with just this meaning.
struct GameOption {
  const Parameter* parameter;
  std::vector<std::string_view> games;
};

// In order of name. Games may give one name different meanings.
std::vector<GameOption> game_options(const GameTable& games, TakesParameters takes);
// Such as --size, each once.
std::vector<std::string> game_option_names(const GameTable& games, TakesParameters takes);

// Parses the command line and runs its command.
int run_command_line(std::vector<std::string> words, const GameTable& games);

}  // namespace maze
