#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <fmt/ranges.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "referee/cli/commands.hpp"
#include "referee/cli/manual.hpp"
#include "referee/cli/output.hpp"
#include "referee/exercise/exercise.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

void apply(const OptionSpec& spec, const std::string& value, Options& options) {
  try {
    if (!spec.choices.empty() && std::ranges::count(spec.choices, value) == 0) {
      throw std::invalid_argument(fmt::format("one of {}", fmt::join(spec.choices, ", ")));
    }
    if (!spec.value.empty() && value.empty()) throw std::invalid_argument(fmt::format("a {}", spec.value));
    spec.apply(options, value);
  } catch (const std::invalid_argument& wanted) {
    throw std::invalid_argument(fmt::format("{} takes {}, not {}", spec.name, wanted.what(), excerpt(value)));
  }
}

void require_arguments(const CommandSpec& command, const std::vector<std::string>& given,
                       const GameTable& games) {
  const auto& wanted = command.arguments;
  const auto least =
      std::ranges::count_if(wanted, [](std::string_view word) { return !word.starts_with('['); });
  const bool takes_more = !wanted.empty() && wanted.back().ends_with("...");
  if (std::ssize(given) < least) {
    throw std::invalid_argument(
        fmt::format("{} is missing. Usage: {}{}", wanted[given.size()], usage_of(command),
                    wanted[given.size()] == "GAME" ? "\nThe games are " + games.names() : ""));
  }
  if (given.size() > wanted.size() && !takes_more) {
    const bool takes_bot = !wanted.empty() && wanted.back() == "[BOT]";
    throw std::invalid_argument(fmt::format("{} is one argument too many. Usage: {}{}",
                                            excerpt(given[wanted.size()]), usage_of(command),
                                            takes_bot ? "\nPut a command of several words in quotes." : ""));
  }
}

// A built-in game comes before a folder of its name.
void choose_game(const std::string& name, const CLI::App& app, Options& options) {
  std::error_code not_a_path;
  if (options.games->find(name) != nullptr || !fs::is_directory(name, not_a_path)) {
    options.settings.game = &options.games->named(name);
    if (fs::is_directory(fs::path(name) / "data/sample", not_a_path))
      spdlog::warn("this is the built-in game {0}. For the exercise in the folder {0}, write ./{0}", name);
    return;
  }
  Exercise exercise = open_exercise(name, options.build.confine);
  options.exercise = std::make_shared<Game>(std::move(exercise.game));
  options.settings.game = options.exercise.get();
  const auto is_given = [&](const char* option) {
    const CLI::Option* known = app.get_option_no_throw(option);
    return known != nullptr && !known->empty();
  };
  Limits& limits = options.settings.limits;
  options.usual_limits = {exercise.time_limit_s.value_or(Limits().time_s),
                          exercise.memory_mib.value_or(Limits().memory_mib)};
  if (!is_given("--time-limit")) limits.time_s = options.usual_limits.time_s;
  if (!is_given("--memory-limit"))
    options.build.memory_mib = limits.memory_mib = options.usual_limits.memory_mib;
}

void parse(const CommandSpec& command, Options& options) {
  const GameTable& games = *options.games;
  const std::vector<std::string> parameter_names = game_option_names(games, command.takes);
  CLI::App app;
  app.set_help_flag();
  for (const std::string_view name : command.options) {
    const bool is_flag = option_named(name).value.empty();
    (is_flag ? app.add_flag(std::string(name)) : app.add_option(std::string(name)))->take_all();
  }
  for (const std::string& name : parameter_names) app.add_option(name)->take_all();
  app.add_option("arguments", options.arguments)->delimiter('\0')->take_all();
  try {
    app.parse(std::vector(options.command_line.rbegin(), options.command_line.rend() - 2));
  } catch (const CLI::ExtrasError&) {
    throw std::invalid_argument(fmt::format("{} has no option {}; it takes {}", command.name,
                                            excerpt(app.remaining().at(0)),
                                            fmt::join(option_names(command, games), ", ")));
  }
  for (const std::string_view name : command.options) {
    for (const std::string& value : app.get_option(std::string(name))->results())
      apply(option_named(name), value, options);
  }

  require_arguments(command, options.arguments, games);
  options.settings.game = &games.all().front();
  options.names_game = command.takes_game() && !options.arguments.empty();
  if (options.names_game) {
    choose_game(options.arguments.front(), app, options);
    options.arguments.erase(options.arguments.begin());
  }
  std::map<std::string, std::string> texts;
  for (const std::string& name : parameter_names) {
    for (const std::string& text : app.get_option(name)->results()) texts[name.substr(2)] = text;
  }
  options.settings.parameters = options.game().parse_parameters(texts);
}

}  // namespace

int run_command_line(std::vector<std::string> words, const GameTable& games) {
  const auto asks_for_help = [](std::string_view word) { return word == "--help" || word == "-h"; };
  if (words.size() < 2) throw std::invalid_argument("name a command\n" + overview_help(games));
  if (words[1] == "--version" || words[1] == "help" || asks_for_help(words[1])) {
    print(words[1] == "--version" ? "maze-referee " MAZE_VERSION "\n" : overview_help(games) + '\n');
    return all_solved;
  }
  const auto command = std::ranges::find(all_commands(), words[1], &CommandSpec::name);
  if (command == all_commands().end()) {
    throw std::invalid_argument(
        fmt::format("there is no command {}\n{}", excerpt(words[1]), overview_help(games)));
  }
  if (std::ranges::any_of(words, asks_for_help)) {
    print(command_help(*command, games));
    return all_solved;
  }
  Options options;
  options.games = &games;
  options.command_line = std::move(words);
  parse(*command, options);
  return command->run(options);
}

}  // namespace maze
