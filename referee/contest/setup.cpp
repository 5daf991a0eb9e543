#include "referee/contest/setup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"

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

std::string rules_of(const MatchSettings& settings) {
  return fmt::to_string(fmt::join(settings.parameters.rules().words(), " "));
}

}  // namespace

ContestSetup::ContestSetup(const ContestOptions& options, Store& store)
    : options_(options), game_(*options.settings.game), hidden_mazes_(given_mazes()) {
  const MatchSettings& settings = options.settings;
  if (!store.setting("game")) {
    const bool is_generated = hidden_mazes_.empty();
    while (is_generated && hidden_mazes_.size() < options.count.value_or(usual_hidden_mazes))
      hidden_mazes_.push_back(fresh_maze());
    std::vector<std::pair<std::string, std::string>> all{
        {"game", game_.name},
        {"exercise", game_.package ? game_.package->digest() : ""},
        {"timing", "own"},
        {"rules", rules_of(settings)},
        {"python_rules", options.has_python_rules ? "yes" : "no"},
        {"given_mazes", is_generated ? "" : digest_of(hidden_mazes_)}};
    // An exercise's cases stay in its folder, with their answers.
    for (std::size_t index = 0; index < hidden_mazes_.size() && (is_generated || !game_.package); ++index)
      all.emplace_back(maze_key(index), hidden_mazes_[index]->text());
    store.set(all);
    if (is_generated) hidden_mazes_.clear();
  }
  require_same_contest(store);
  has_python_rules_ = store.setting("python_rules") == "yes";
  times_own_work_ = store.setting("timing") == "own";
  is_generated_ = store.setting("given_mazes") == "";
  if (hidden_mazes_.empty()) {
    while (const auto text = store.setting(maze_key(hidden_mazes_.size())))
      hidden_mazes_.push_back(game_.parse(*text, settings.parameters));
  }
  const bool is_count_capped = !is_generated_ && options.count > hidden_mazes_.size();
  if (options.count && *options.count != hidden_mazes_.size() && !is_count_capped)
    refuse(fmt::format("with --count {}", hidden_mazes_.size()));

  const std::string limits =
      fmt::format("{} s and {} MiB", settings.limits.time_s, settings.limits.memory_mib);
  if (const std::string first = store.setting("limits", limits); first != limits)
    spdlog::warn("this contest began with limits of {}, and new entries now get {}", first, limits);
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

void ContestSetup::refuse(const std::string& difference) const {
  throw std::runtime_error(
      fmt::format("{} holds a contest {}. Start it as it was, or begin a new one with --data DIR",
                  options_.data.string(), difference));
}

void ContestSetup::require_same_contest(Store& store) const {
  const auto require = [&](bool is_same, const std::string& difference) {
    if (!is_same) refuse(difference);
  };
  const std::string game = store.setting("game").value();
  const std::string exercise = store.setting("exercise").value();
  require(game == game_.name && exercise.empty() == !game_.package, "of " + excerpt(game));
  require(!game_.package || exercise == game_.package->digest(),
          "whose exercise has changed since, in its data or its programs");
  require(store.setting("rules") == rules_of(options_.settings), "with other rules");
  const bool is_stored = store.setting(maze_key(0)).has_value();
  require(hidden_mazes_.empty() ? is_stored : store.setting("given_mazes") == digest_of(hidden_mazes_),
          "on other mazes");
}

MazePtr ContestSetup::fresh_maze() const {
  Random random(random_seed() << 24U ^ random_seed());
  return game_.generate_maze(options_.settings.parameters, random);
}

MazePtr ContestSetup::practice_maze() const {
  if (!game_.package || game_.has_generated_group()) return fresh_maze();
  const std::vector<NamedMaze>& cases = game_.package->cases;
  return cases.front().maze->is_secret() ? nullptr : cases.front().maze;
}

}  // namespace maze
