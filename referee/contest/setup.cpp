#include "referee/contest/setup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/json.hpp"

namespace maze {
namespace {

constexpr std::size_t usual_hidden_mazes = 5;
constexpr std::size_t most_hidden_mazes = 1000;

std::string maze_key(std::size_t index) { return fmt::format("hidden_maze_{}", index + 1); }

std::string digest_of(const std::vector<MazePtr>& mazes) {
  Digest digest;
  for (const MazePtr& maze : mazes) digest.add(maze->identity());
  return digest.hex();
}

std::string as_options(const Parameters& parameters) {
  return fmt::to_string(fmt::join(parameters.words(), " "));
}

// What a restart must repeat.
std::string command_of(const ContestOptions& options) {
  std::vector<std::string> words{"serve", options.settings.game->argument()};
  std::ranges::copy(options.settings.parameters.words(), std::back_inserter(words));
  if (options.has_python_rules) words.emplace_back("--contest-rules");
  if (options.mazes) words.insert(words.end(), {"--mazes", options.mazes->path});
  if (options.count) words.insert(words.end(), {"--count", std::to_string(*options.count)});
  return shell_command(words);
}

}  // namespace

ContestSetup::ContestSetup(const ContestOptions& options, Store& store)
    : options_(options), game_(*options.settings.game), parameters_(options.settings.parameters) {
  const std::vector<MazePtr> given = given_mazes();
  if (!store.setting("game")) begin(store, given);
  require_same_contest(store, given);
  has_python_rules_ = store.setting("python_rules") == "yes";
  times_own_work_ = store.setting("timing") == "own";
  is_generated_ = store.setting("given_mazes") == "";
  hidden_mazes_ = given.empty() ? stored_mazes(store) : given;
  const bool is_count_capped = !is_generated_ && options.count > hidden_mazes_.size();
  if (options.count && *options.count != hidden_mazes_.size() && !is_count_capped)
    refuse(store, fmt::format("with --count {}", hidden_mazes_.size()));

  recall_first_options(store);
  if (has_python_rules_ && !options.has_python_rules)
    spdlog::warn("this contest keeps the Python rules that it began with");
  const Limits& now = options.settings.limits;
  const std::string limits = fmt::format("{} s and {} MiB", now.time_s, now.memory_mib);
  if (const std::string first = store.setting("limits", limits); first != limits)
    spdlog::warn("this contest began with limits of {}, and entries that are judged from now on get {}",
                 first, limits);
}

void ContestSetup::begin(Store& store, const std::vector<MazePtr>& given) const {
  std::vector<std::pair<std::string, std::string>> all{
      {"game", game_.name},
      {"exercise", game_.package ? game_.package->digest() : ""},
      {"command", command_of(options_)},
      {"timing", "own"},
      {"rules", as_options(parameters_.rules())},
      {"options", json_text(parameters_.words())},
      {"python_rules", options_.has_python_rules ? "yes" : "no"},
      {"given_mazes", given.empty() ? "" : digest_of(given)}};
  if (given.empty()) {
    for (std::size_t index = 0; index < options_.count.value_or(usual_hidden_mazes); ++index)
      all.emplace_back(maze_key(index), fresh_maze()->text());
  } else if (!game_.package) {  // An exercise's cases stay in its folder, with their answers.
    for (std::size_t index = 0; index < given.size(); ++index)
      all.emplace_back(maze_key(index), given[index]->text());
  }
  store.set(all);
}

// An entry must solve the practice maze too, so forgetting an option must not change that. The first release
// did not store them.
void ContestSetup::recall_first_options(Store& store) {
  const std::optional<std::string> stored = store.setting("options");
  if (!stored) return;
  parameters_ = game_.parse_parameter_words(Json::parse(*stored).get<std::vector<std::string>>());
  std::map<std::string, std::string> texts;
  for (const Parameters* source : {&parameters_, &practice_parameters_}) {
    for (const auto& [name, text] : source->texts()) texts[name] = text;
  }
  practice_parameters_ = game_.parse_parameters(texts);
  if (is_generated_ && practice_parameters_.words() != parameters_.words())
    spdlog::warn("the hidden mazes stay as they are, so the new options change only the practice mazes");
}

std::vector<MazePtr> ContestSetup::stored_mazes(Store& store) const {
  std::vector<MazePtr> mazes;
  while (const auto text = store.setting(maze_key(mazes.size())))
    mazes.push_back(game_.parse(*text, parameters_));
  return mazes;
}

// Those of --mazes, or else an exercise's secret cases.
std::vector<MazePtr> ContestSetup::given_mazes() const {
  std::vector<NamedMaze> files;
  if (options_.mazes) files = options_.mazes->files;
  if (!options_.mazes && game_.package) {
    files = folder_of(*game_.package).files;
    const auto is_public = [](const NamedMaze& each) { return !each.maze->is_secret(); };
    if (game_.has_generated_group() || !std::ranges::all_of(files, is_public))
      std::erase_if(files, is_public);
  }
  files.resize(std::min(files.size(), options_.count.value_or(SIZE_MAX)));
  if (std::max(files.size(), options_.count.value_or(0)) > most_hidden_mazes)
    throw std::invalid_argument(
        fmt::format("a contest can have {} hidden mazes; give a smaller --count", most_hidden_mazes));
  std::vector<MazePtr> mazes;
  std::ranges::transform(files, std::back_inserter(mazes), &NamedMaze::maze);
  return mazes;
}

void ContestSetup::refuse(Store& store, const std::string& difference) const {
  const std::string folder = options_.data;
  const std::optional<std::string> first = store.setting("command");
  const std::string command =
      first ? fmt::format(", with `{} {}`", *first, shell_command(std::array{std::string("--data"), folder}))
            : "";
  throw std::runtime_error(
      fmt::format("{} holds a contest {}. Start it as it was{}, or begin a new one with --data DIR", folder,
                  difference, printable(command)));
}

void ContestSetup::require_same_contest(Store& store, const std::vector<MazePtr>& given) const {
  const auto require = [&](bool is_same, const std::string& difference) {
    if (!is_same) refuse(store, difference);
  };
  const std::string game = store.setting("game").value();
  const std::string exercise = store.setting("exercise").value();
  require(game == game_.name && exercise.empty() == !game_.package, "of " + excerpt(game));
  require(!game_.package || exercise == game_.package->digest(),
          "whose exercise has changed since, in its data or its programs");
  require(store.setting("rules") == as_options(parameters_.rules()), "with other rules");
  require(store.setting("python_rules") == "yes" || !options_.has_python_rules, "without the Python rules");
  const bool is_stored = store.setting(maze_key(0)).has_value();
  require(given.empty() ? is_stored : store.setting("given_mazes") == digest_of(given), "on other mazes");
}

MazePtr ContestSetup::fresh_maze() const {
  Random random(random_seed() << 24U ^ random_seed());
  return game_.generate_maze(practice_parameters_, random);
}

MazePtr ContestSetup::practice_maze() const {
  if (!game_.package || game_.has_generated_group()) return fresh_maze();
  const std::vector<NamedMaze>& cases = game_.package->cases;
  return cases.front().maze->is_secret() ? nullptr : cases.front().maze;
}

}  // namespace maze
