#include "referee/cli/manual.hpp"

#include <fmt/format.h>

#include <map>

#include "embedded/cli.hpp"
#include "referee/cli/output.hpp"
#include "referee/games/games.hpp"

namespace maze {
namespace {

constexpr std::string_view about_bots =
    "BOT is a source file (C++, C, Python, Java, JavaScript or Rust), a jar, a folder, an executable or a "
    "quoted "
    "command.\n"
    "Left out, it is the reference bot, maze-bot.";
constexpr std::string_view about_status =
    "0 all solved, 1 a bot failed, 2 bad usage, bad input or our own fault.";

std::string synopsis(const OptionSpec& option) {
  return fmt::format("{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string explanation(const OptionSpec& option) {
  if (option.choices.empty()) return std::string(option.help);
  return fmt::format("{}: {}", option.help, fmt::join(option.choices, ", "));
}

// Each option once, with the commands that take it.
std::vector<std::pair<const OptionSpec*, std::vector<std::string_view>>> options_in_use() {
  std::vector<std::pair<const OptionSpec*, std::vector<std::string_view>>> used;
  for (const CommandSpec& command : all_commands()) {
    for (const std::string_view name : command.options) {
      auto entry = std::ranges::find(used, name, [](const auto& known) { return known.first->name; });
      if (entry == used.end()) entry = used.insert(entry, {&option_named(name), {}});
      entry->second.push_back(command.name);
    }
  }
  return used;
}

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped += c == '-' ? "\\-" : std::string(1, c);
  return escaped;
}

std::string man_item(std::string_view term, std::string_view text) {
  return fmt::format(".TP\n.B {}\n{}.\n", roff(term), roff(text));
}

std::string referee_man() {
  std::string commands;
  for (const CommandSpec& command : all_commands()) commands += man_item(usage_of(command), command.summary);
  std::string options;
  for (const auto& [option, users] : options_in_use()) {
    options +=
        man_item(synopsis(*option), fmt::format("{}. For {}", explanation(*option), fmt::join(users, ", ")));
  }
  return fmt::format(fmt::runtime(embedded::cli("maze-referee.1.in")), fmt::arg("version", MAZE_VERSION),
                     fmt::arg("games", game_names()), fmt::arg("bots", roff(about_bots)),
                     fmt::arg("commands", commands), fmt::arg("options", options),
                     fmt::arg("status", about_status));
}

std::string bot_man() {
  const OptionSpec& battery = option_named("--battery");
  return fmt::format(fmt::runtime(embedded::cli("maze-bot.1.in")), fmt::arg("version", MAZE_VERSION),
                     fmt::arg("games", game_names()),
                     fmt::arg("options", man_item(synopsis(battery), battery.help)));
}

std::string bash_completion() {
  std::string tables = fmt::format(
      "_maze_games='{}'\ndeclare -gA _maze_options _maze_values _maze_takes_game\n", game_names(" "));
  for (const CommandSpec& command : all_commands()) {
    tables += fmt::format("_maze_options[{}]='{} --help'\n", command.name, fmt::join(command.options, " "));
    if (std::ranges::count(command.arguments, "GAME") != 0)
      tables += fmt::format("_maze_takes_game[{}]=1\n", command.name);
  }
  for (const auto& [option, users] : options_in_use()) {
    if (!option->value.empty())
      tables += fmt::format("_maze_values[{}]='{}'\n", option->name, fmt::join(option->choices, " "));
  }
  return tables + std::string(embedded::cli("completion.bash"));
}

std::string markdown_tables() {
  std::string text = "| Command | What it does |\n|---|---|\n";
  for (const CommandSpec& command : all_commands())
    text += fmt::format("| `{}` | {} |\n", usage_of(command), command.summary);
  text += "\n| Option | Meaning | Commands |\n|---|---|---|\n";
  for (const auto& [option, users] : options_in_use()) {
    text +=
        fmt::format("| `{}` | {} | {} |\n", synopsis(*option), explanation(*option),
                    users.size() == all_commands().size() ? "all" : fmt::to_string(fmt::join(users, ", ")));
  }
  return text;
}

}  // namespace

std::string usage_of(const CommandSpec& command) {
  return fmt::format("maze-referee {}{}{}", command.name, command.arguments.empty() ? "" : " ",
                     fmt::join(command.arguments, " "));
}

std::string overview_help() {
  std::string text = "Usage: maze-referee COMMAND [OPTIONS]\n\n";
  for (const CommandSpec& command : all_commands())
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  return text +
         fmt::format("\nThe games are {}.\nTry `maze-referee match {}`, or `maze-referee COMMAND --help`.",
                     game_names(), all_games().front().name);
}

std::string command_help(const CommandSpec& command) {
  const std::string usage = usage_of(command);
  std::string text = fmt::format("Usage: {} [OPTIONS]\n\n{}.\n", usage, command.summary);
  if (usage.find("GAME") != std::string::npos) text += fmt::format("GAME is one of {}.\n", game_names());
  if (usage.find("BOT") != std::string::npos) text += fmt::format("{}\n", about_bots);
  text += '\n';
  for (const std::string_view name : command.options) {
    text += fmt::format("  {:<22}{}\n", synopsis(option_named(name)), explanation(option_named(name)));
  }
  return text;
}

int run_manual(const Options& options) {
  const std::map<std::string_view, std::string (*)()> formats{
      {"man", referee_man}, {"bot-man", bot_man}, {"bash", bash_completion}, {"markdown", markdown_tables}};
  const auto format = formats.find(options.arguments[0]);
  if (format == formats.end()) throw std::invalid_argument("the formats are man, bot-man, bash and markdown");
  print(format->second());
  return all_solved;
}

}  // namespace maze
