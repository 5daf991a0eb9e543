#include "referee/cli/commands.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

using Value = const std::string&;

template <typename Number>
Number in_range(Value text, Number least, Number most) {
  if (const auto number = parse_number(text, least, most)) return *number;
  throw std::invalid_argument(fmt::format("a number from {} to {}", least, most));
}

void set_shard(Options& options, Value text) {
  std::string_view rest = text;
  const auto number = parse_number<std::size_t>(take_until(rest, '/'), 1, max_cases);
  const auto of = parse_number<std::size_t>(rest, number.value_or(1), max_cases);
  if (!number || !of) throw std::invalid_argument("K/N with K from 1 to N, as in 2/3");
  options.shard = {*number, *of};
}

void set_maze_folder(Options& options, Value path) {
  if (!fs::is_directory(path)) throw std::invalid_argument("a folder of maze files");
  options.maze_folder = path;
}

void allow_read(Options& options, Value path) {
  if (!fs::exists(path)) throw std::invalid_argument("a file or folder that exists");
  options.build.allow_read.emplace_back(path);
}

void add_variable(Options& options, Value assignment) {
  if (assignment.starts_with('=') || !contains(assignment, "="))
    throw std::invalid_argument("a name and a value, as in DEPTH=3");
  options.build.environment.push_back(assignment);
}

void set_link(Options& options, Value address) {
  options.link = (contains(address, "://") ? "" : "http://") + address + (address.ends_with('/') ? "" : "/");
}

void set_late_penalty(Options& options, Value text) {
  options.scheme.late_penalty =
      in_range(text.ends_with('%') ? text.substr(0, text.size() - 1) : text, 0.0, 100.0);
}

template <auto field>
void set(Options& options, Value text) {
  options.*field = text;
}

template <bool Options::*flag>
void raise_flag(Options& options, Value /*none*/) {
  options.*flag = true;
}

constexpr std::array<std::string_view, 3> starter_languages{"python", "cpp", "java"};
constexpr std::array<std::string_view, 15> standards{"c++98",   "c++03", "c++11",   "c++14",   "c++17",
                                                     "c++20",   "c++23", "gnu++11", "gnu++14", "gnu++17",
                                                     "gnu++20", "c89",   "c99",     "c11",     "c17"};

constexpr auto option_table = std::to_array<OptionSpec>({
    {"--seed", "N", "Make the same mazes again (default: drawn and printed)",
     [](Options& o, Value v) { o.seed = in_range<std::uint64_t>(v, 0, UINT64_MAX); }},
    {"--maze", "FILE", "Play this maze instead of a generated one", set<&Options::maze_file>},
    {"--mazes", "DIR", "Play the maze files in this folder, whose subfolders are groups", set_maze_folder},

    {"--time-limit", "SECONDS", "Time for each match (default: 10)",
     [](Options& o, Value v) { o.settings.limits.time_s = in_range(v, 0.01, 86400.0); }},
    {"--memory-limit", "MIB", "Memory for a bot and its children (default: 512)",
     [](Options& o, Value v) {
       o.build.memory_mib = o.settings.limits.memory_mib = in_range(v, 16, 1 << 20);
     }},
    {"--allow-read", "PATH", "Let bots and their builds read this too (repeatable)", allow_read},
    {"--no-sandbox", "", "Run bots unconfined; only for code that you trust",
     [](Options& o, Value) { o.build.confine = false; }},
    {"--std", "STANDARD", "The C or C++ standard (default: GNU C17 and C++20)",
     [](Options& o, Value v) { o.build.standard = v; }, standards},
    {"--main", "FILE", "Where a folder's program starts; wildcards are allowed",
     [](Options& o, Value v) { o.build.main_file = v; }},
    {"--env", "NAME=VALUE", "Set a variable for the bot (repeatable)", add_variable},
    {"--build-flag", "FLAG", "Pass this to the compiler (repeatable)",
     [](Options& o, Value v) { o.build.build_flags.push_back(v); }},
    {"--contest-rules", "", "Demand one Python file without sys, time, os, eval or exec",
     [](Options& o, Value) { o.build.contest_rules = true; }},

    {"--sanitize", "", "Build C and C++ so that a bad index or pointer is reported with its line",
     [](Options& o, Value /*none*/) { o.build.sanitize = true; }},
    {"--transcript", "FILE", "Write all that the referee and the bot say; - shows it live",
     set<&Options::transcript>},
    {"--keep", "DIR", "Keep the bot's working folder here", set<&Options::keep>},
    {"--input", "", "Print only what the bot was sent", raise_flag<&Options::prints_input>},
    {"--case", "N", "Take maze N of the seed's series, as `time` counts them from 0",
     [](Options& o, Value v) { o.case_index = in_range<std::size_t>(v, 0, max_cases); }},
    {"--hard", "", "Count --case in the series of `fuzz` and `grade`", raise_flag<&Options::is_hard>},
    {"--baseline", "FILE", "Play the mazes of this results file, and fail only a bot that does worse",
     set<&Options::baseline>},
    {"--count", "N", "How many mazes (default: 100, 50 for grade and export, 5 for serve, or all of --mazes)",
     [](Options& o, Value v) { o.count = in_range<std::size_t>(v, 1, max_cases); }},
    {"--jobs", "N", "Matches at once, at most one a core (default: as many as the cores and memory allow)",
     [](Options& o, Value v) { o.jobs = in_range(v, 1, 4096); }},
    {"--shard", "K/N", "Play only every Nth maze, from the Kth; needs --seed or --mazes", set_shard},
    {"--results", "FILE", "Append a JSON line a match, and resume from those there", set<&Options::results>},
    {"--out", "DIR", "The folder for what is produced (default for fuzz: maze-failures)", set<&Options::out>},
    {"--keep-going", "", "Play all mazes and group the failures by verdict",
     raise_flag<&Options::keep_going>},

    {"--replay", "FILE", "Save the match, to watch or check later", set<&Options::replay>},
    {"--watch", "", "Animate the match in the terminal once it is over", raise_flag<&Options::watch>},
    {"--gif", "FILE", "Write the match as an animated GIF", set<&Options::gif>},
    {"--html", "FILE", "Write the match as one offline web page", set<&Options::html>},
    {"--each", "", "List every match too; --csv and --markdown then hold that list",
     raise_flag<&Options::lists_each>},
    {"--csv", "FILE", "Write the summary as CSV", set<&Options::csv>},
    {"--markdown", "FILE", "Write the summary as Markdown", set<&Options::markdown>},
    {"--junit", "FILE", "Write the outcome as JUnit XML", set<&Options::junit>},
    {"--json", "", "Print one JSON object instead of text", raise_flag<&Options::json>},
    {"--verbose", "", "Log each step to stderr",
     [](Options&, Value) { spdlog::set_level(spdlog::level::debug); }},

    {"--gradebook", "FILE", "Fill in a copy of this Canvas or Moodle export", set<&Options::gradebook>},
    {"--column", "NAME", "The gradebook's column to fill, where it has several", set<&Options::column>},
    {"--points", "N", "What the assignment is out of (default: the gradebook's maximum, or 100)",
     [](Options& o, Value v) { o.scheme.points = in_range(v, 0.01, 1e6); }},
    {"--weights", "GROUP=N,...", "Weigh the groups of cases in a grade",
     [](Options& o, Value v) { o.scheme.weights = parse_weights(v); }},
    {"--late-penalty", "PERCENT", "Take this much of its grade from late work", set_late_penalty},
    {"--layout", "NAME",
     "Whose work is whose: canvas, moodle, blackboard, brightspace, folders, files, sections or single",
     [](Options& o, Value v) { o.layout = layout_named(v); }},
    {"--gradescope", "FILE", "Grade one submission and write Gradescope's results.json",
     set<&Options::gradescope>},
    {"--dry-run", "", "List who handed in what, and run nothing", raise_flag<&Options::dry_run>},

    {"--host", "ADDRESS", "Listen here; 0.0.0.0 lets the room in (default: 127.0.0.1)", set<&Options::host>},
    {"--port", "N", "Listen on this port; 0 picks a free one (default: 8000)",
     [](Options& o, Value v) { o.port = in_range(v, 0, 65535); }},
    {"--address", "URL", "What the room is told to open (default: this computer's address)", set_link},
    {"--data", "DIR", "Keep the contest here (default: contest-data)", set<&Options::data>},

    {"--language", "NAME", "The starter's language (default: python)", set<&Options::language>,
     starter_languages},
});

using Names = std::vector<std::string_view>;

Names joined(std::initializer_list<Names> groups) {
  Names all;
  for (const Names& group : groups) all.insert(all.end(), group.begin(), group.end());
  all.emplace_back("--verbose");
  return all;
}

std::vector<CommandSpec> define_commands() {
  const Names mazes{"--seed"};
  const Names limits{"--time-limit", "--memory-limit", "--allow-read"};
  const Names bots = {"--no-sandbox", "--std", "--main", "--env", "--build-flag", "--contest-rules"};
  const Names sweeps{"--mazes", "--count", "--jobs", "--shard", "--results"};
  const Names exports{"--csv", "--markdown", "--junit", "--json"};
  const Names views{"--gif", "--html", "--json"};
  return {
      {"match",
       {"GAME", "[BOT]"},
       "Play one match and explain the verdict",
       joined({{"--maze", "--case", "--hard", "--replay", "--watch", "--transcript", "--keep", "--sanitize"},
               views,
               mazes,
               limits,
               bots}),
       run_match,
       TakesParameters::all},
      {"generate",
       {"GAME"},
       "Print a maze file",
       joined({{"--case", "--hard"}, mazes}),
       run_generate,
       TakesParameters::all},
      {"play", {"GAME"}, "Play a game yourself", joined({{"--maze"}, mazes}), run_play, TakesParameters::all},
      {"fuzz",
       {"GAME", "[BOT]"},
       "Find a maze on which a bot fails, and shrink it",
       joined({{"--out", "--keep-going", "--sanitize"}, sweeps, exports, mazes, limits, bots}),
       run_fuzz,
       TakesParameters::all},
      {"time",
       {"GAME", "BOT..."},
       "Play bots on the same mazes, and tell which is better and faster",
       joined({{"--baseline", "--each"}, sweeps, exports, mazes, limits, bots}),
       run_time,
       TakesParameters::all},
      {"report", {"FILE..."}, "Merge and summarise results files", joined({{"--each"}, exports}), run_report},
      {"replay",
       {"FILE"},
       "Judge a saved match again, and show it",
       joined({{"--input"}, views}),
       run_replay},
      {"grade",
       {"GAME", "SUBMISSIONS"},
       "Grade a folder or an archive of submissions",
       joined({{"--out", "--mazes", "--count", "--jobs", "--gradebook", "--column", "--points", "--weights",
                "--late-penalty", "--layout", "--gradescope", "--dry-run", "--json"},
               mazes,
               limits,
               bots}),
       run_grade,
       TakesParameters::all},
      {"export",
       {"GAME", "DIR"},
       "Write a game as a problem package for Kattis or DOMjudge",
       joined({{"--count"}, mazes}),
       run_export},
      {"validate",
       {"GAME", "INPUT", "ANSWER", "FEEDBACK_DIR"},
       "Be the output validator of a Kattis or DOMjudge problem",
       joined({}),
       run_validate,
       TakesParameters::rules},
      {"validate-input",
       {"GAME"},
       "Be the input validator of such a problem",
       joined({}),
       run_validate_input,
       TakesParameters::rules},
      {"serve",
       {"[GAME]"},
       "Run a contest from a web page; without GAME, a Spaghetti night with its Python rules",
       joined({{"--host", "--port", "--address", "--data", "--jobs", "--mazes", "--count", "--contest-rules"},
               limits}),
       run_serve,
       TakesParameters::all},
      {"starter", {"GAME"}, "Print a template to write a bot from", joined({{"--language"}}), run_starter},
      {"manual",
       {"FORMAT"},
       "Print this reference as man, bot-man, bash (completion) or markdown",
       joined({}),
       run_manual},
  };
}

}  // namespace

std::span<const CommandSpec> all_commands() {
  static const std::vector<CommandSpec> commands = define_commands();
  return commands;
}

std::vector<GameOption> game_options(const GameTable& games, TakesParameters takes) {
  std::vector<GameOption> options;
  for (const Game& game : games.all()) {
    for (const Parameter& parameter : game.parameters) {
      if (takes == TakesParameters::none || (takes == TakesParameters::rules && !parameter.is_rule)) continue;
      auto same = std::ranges::find_if(
          options, [&](const GameOption& known) { return *known.parameter == parameter; });
      if (same == options.end()) same = options.insert(same, {&parameter, {}});
      same->games.emplace_back(game.name);
    }
  }
  std::ranges::stable_sort(options, {}, [](const GameOption& option) { return option.parameter->name; });
  return options;
}

std::vector<std::string> game_option_names(const GameTable& games, TakesParameters takes) {
  std::vector<std::string> names;
  for (const GameOption& option : game_options(games, takes)) names.push_back("--" + option.parameter->name);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

const OptionSpec& option_named(std::string_view name) {
  return option_table.at(std::ranges::find(option_table, name, &OptionSpec::name) - option_table.begin());
}

}  // namespace maze
