// What the server answers with, apart from HTTP.
#pragma once

#include "referee/contest/contest.hpp"

namespace maze {

std::string front_page(const Contest& contest);
std::string board_page(const Contest& contest);
std::string entry_page(Contest& contest, const ContestEntry& entry);
std::string organiser_page(Contest& contest);

std::string entry_json(Contest& contest, const ContestEntry& entry);
// Public: it holds no entry's id, source or messages.
std::string board_json(Contest& contest);
std::string entries_csv(Contest& contest);

}  // namespace maze
