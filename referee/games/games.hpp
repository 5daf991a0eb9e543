#pragma once

#include <span>

#include "referee/core/game.hpp"

namespace maze {

std::span<const Game> all_games();
std::string game_names(std::string_view separator = ", ");

// Throws, listing the games, if there is none of that name.
const Game& game_named(std::string_view name);

// The game that contests are held in.
const Game& contest_game();

// Throws if an option is set that means nothing in the game.
void require_applicable(const Parameters& options, const Game& game);

}  // namespace maze
