#include "referee/cli/manual.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <map>

#include "embedded/cli.hpp"
#include "referee/cli/output.hpp"

namespace maze {
namespace {

constexpr std::string_view about_bots =
    "GAME is a built-in game, or the folder of an exercise.\n"
    "BOT is a source file (C++, C, Python, Java, JavaScript or Rust), a jar, a folder, an executable or a "
    "quoted "
    "command.\n"
    "Where it may be left out, it is the reference bot, maze-bot, or the exercise's model solution.";
constexpr std::string_view about_status =
    "0 all solved, 1 a bot failed, 2 bad usage, bad input or our own fault.";

std::string synopsis(const OptionSpec& option) {
  return fmt::format("{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
}

std::string explanation(const OptionSpec& option) {
  if (option.choices.empty()) return std::string(option.help);
  return fmt::format("{}: {}", option.help, fmt::join(option.choices, ", "));
}

std::string synopsis(const GameOption& option) {
  return fmt::format("--{} {}", option.parameter->name, option.parameter->placeholder());
}

std::string explanation(const GameOption& option) {
  return fmt::format("{}: {}", option.parameter->help, option.parameter->range());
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

std::string man_items(const std::vector<GameOption>& options) {
  std::string items;
  for (const GameOption& option : options)
    items += man_item(synopsis(option),
                      fmt::format("{}. In {}", explanation(option), fmt::join(option.games, ", ")));
  return items;
}

std::string referee_man(const GameTable& games) {
  std::string commands;
  for (const CommandSpec& command : all_commands()) commands += man_item(usage_of(command), command.summary);
  std::string options;
  for (const auto& [option, users] : options_in_use()) {
    options +=
        man_item(synopsis(*option), fmt::format("{}. For {}", explanation(*option), fmt::join(users, ", ")));
  }
  return fmt::format(fmt::runtime(embedded::cli("maze-referee.1.in")), fmt::arg("version", MAZE_VERSION),
                     fmt::arg("games", games.names()), fmt::arg("bots", roff(about_bots)),
                     fmt::arg("commands", commands),
                     fmt::arg("options", options + man_items(game_options(games, TakesParameters::all))),
                     fmt::arg("status", about_status));
}

std::string bot_man(const GameTable& games) {
  return fmt::format(fmt::runtime(embedded::cli("maze-bot.1.in")), fmt::arg("version", MAZE_VERSION),
                     fmt::arg("games", games.names()),
                     fmt::arg("options", man_items(game_options(games, TakesParameters::rules))));
}

std::string bash_completion(const GameTable& games) {
  std::string tables = fmt::format(
      "_maze_games='{}'\ndeclare -gA _maze_options _maze_values _maze_takes_game\n", games.names(" "));
  for (const CommandSpec& command : all_commands()) {
    tables += fmt::format("_maze_options[{}]='{} --help'\n", command.name,
                          fmt::join(option_names(command, games), " "));
    if (command.takes_game()) tables += fmt::format("_maze_takes_game[{}]=1\n", command.name);
  }
  for (const auto& [option, users] : options_in_use()) {
    if (!option->value.empty())
      tables += fmt::format("_maze_values[{}]='{}'\n", option->name, fmt::join(option->choices, " "));
  }
  for (const GameOption& option : game_options(games, TakesParameters::all))
    tables += fmt::format("_maze_values[--{}]='{}'\n", option.parameter->name,
                          fmt::join(option.parameter->choices, " "));
  tables +=
      fmt::format("_maze_rules='{}'\n", fmt::join(game_option_names(games, TakesParameters::rules), " "));
  return tables + std::string(embedded::cli("completion.bash"));
}

std::string markdown_tables(const GameTable& games) {
  std::string text = "| Command | What it does |\n|---|---|\n";
  for (const CommandSpec& command : all_commands())
    text += fmt::format("| `{}` | {} |\n", usage_of(command), command.summary);
  text += "\n| Option | Meaning | Commands |\n|---|---|---|\n";
  for (const auto& [option, users] : options_in_use()) {
    text +=
        fmt::format("| `{}` | {} | {} |\n", synopsis(*option), explanation(*option),
                    users.size() == all_commands().size() ? "all" : fmt::to_string(fmt::join(users, ", ")));
  }
  text += "\n| Game option | Meaning | Games |\n|---|---|---|\n";
  for (const GameOption& option : game_options(games, TakesParameters::all))
    text += fmt::format("| `{}` | {} | {} |\n", synopsis(option), explanation(option),
                        fmt::join(option.games, ", "));
  return text;
}

}  // namespace

std::vector<std::string> option_names(const CommandSpec& command, const GameTable& games) {
  std::vector<std::string> names(command.options.begin(), command.options.end());
  std::ranges::copy(game_option_names(games, command.takes), std::back_inserter(names));
  return names;
}

std::string usage_of(const CommandSpec& command) {
  return fmt::format("maze-referee {}{}{}", command.name, command.arguments.empty() ? "" : " ",
                     fmt::join(command.arguments, " "));
}

std::string overview_help(const GameTable& games) {
  std::string text = "Usage: maze-referee COMMAND [OPTIONS]\n\n";
  for (const CommandSpec& command : all_commands())
    text += fmt::format("  {:<16}{}\n", command.name, command.summary);
  return text +
         fmt::format("\nThe games are {}.\nTry `maze-referee match {}`, or `maze-referee COMMAND --help`.",
                     games.names(), games.all().front().name);
}

std::string command_help(const CommandSpec& command, const GameTable& games) {
  const std::string usage = usage_of(command);
  std::string text = fmt::format("Usage: {} [OPTIONS]\n\n{}.\n", usage, command.summary);
  if (usage.find("GAME") != std::string::npos) text += fmt::format("GAME is one of {}.\n", games.names());
  if (usage.find("BOT") != std::string::npos) text += fmt::format("{}\n", about_bots);
  text += '\n';
  for (const std::string_view name : command.options) {
    text += fmt::format("  {:<24}{}\n", synopsis(option_named(name)), explanation(option_named(name)));
  }
  if (command.takes != TakesParameters::none) text += "\nOptions of the games:\n";
  for (const GameOption& option : game_options(games, command.takes))
    text += fmt::format("  {:<24}In {}. {}\n", synopsis(option), fmt::join(option.games, ", "),
                        explanation(option));
  return text;
}

int run_manual(const Options& options) {
  const std::map<std::string_view, std::string (*)(const GameTable&)> formats{
      {"man", referee_man}, {"bot-man", bot_man}, {"bash", bash_completion}, {"markdown", markdown_tables}};
  const auto format = formats.find(options.arguments[0]);
  if (format == formats.end()) throw std::invalid_argument("the formats are man, bot-man, bash and markdown");
  print(format->second(*options.games));
  return all_solved;
}

}  // namespace maze
