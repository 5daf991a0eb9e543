#include "referee/games/games.hpp"

#include <fmt/format.h>

#include "referee/games/cave/cave.hpp"
#include "referee/games/levers/levers.hpp"
#include "referee/games/rover/rover.hpp"
#include "referee/games/spaghetti/spaghetti.hpp"
#include "referee/io/escape.hpp"

namespace maze {

std::span<const Game> all_games() {
  static constexpr std::array games{spaghetti::game, cave::shortest_game, cave::treasure_game, rover::game,
                                    levers::game};
  return games;
}

std::string game_names(std::string_view separator) {
  std::string names;
  for (const Game& game : all_games()) names.append(names.empty() ? "" : separator).append(game.name);
  return names;
}

const Game& game_named(std::string_view name) {
  const auto game = std::ranges::find(all_games(), name, &Game::name);
  if (game != all_games().end()) return *game;
  throw std::invalid_argument(
      fmt::format("there is no game {}; the games are {}", excerpt(name), game_names()));
}

const Game& contest_game() { return game_named(spaghetti::game.name); }

void require_applicable(const Parameters& options, const Game& game) {
  const auto words = options.words();
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (std::ranges::count(game.options, words[i]) != 0) continue;
    const std::string valid =
        game.options.empty() ? "no maze options" : fmt::to_string(fmt::join(game.options, ", "));
    throw std::invalid_argument(
        fmt::format("{} does not apply to {}, which takes {}", words[i], game.name, valid));
  }
}

}  // namespace maze
