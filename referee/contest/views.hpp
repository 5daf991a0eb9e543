// What the server answers with, apart from HTTP.
#pragma once

#include "referee/contest/contest.hpp"
#include "referee/io/json.hpp"

namespace maze {

// Made of web/NAME.mustache, and web/NAME.js if there is one.
std::string contest_page(const Contest& contest, const std::string& name, Json data = Json::object());

// Such as "mean points, then time".
std::string ranking_text(const Contest& contest, Ranking ranking);
// What the score is called. Empty while it tells no entries apart, as where every solution earns the same.
std::string score_name(const Contest& contest, const Standings& standings);
// Such as "score 171.2, 0.412 s". Empty unless it is solved.
std::string figures_of(const Contest& contest, const Standings& standings, const ContestEntry& entry);

// For entrants. `browser` is the secret in the cookie, and `link` the server's address.
std::string front_page(const Contest& contest, const std::string& browser, const std::string& link);
std::string entry_page(Contest& contest, const ContestEntry& entry);
std::string entry_json(Contest& contest, const ContestEntry& entry);
// What a bot is sent first on a public maze. Empty if the game waits to be asked.
std::string sample_input(const Contest& contest);

// Public: it holds no entry's id, source or messages. `link` is empty if the room cannot connect.
std::string board_json(const Contest& contest, const Standings& standings, const std::string& link);

// For the organiser.
std::string organiser_json(const Contest& contest);
std::string entries_csv(const Contest& contest);

}  // namespace maze
