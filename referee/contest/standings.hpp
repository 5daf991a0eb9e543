#pragma once

#include <span>

#include "referee/contest/store.hpp"

namespace maze {

enum class Ranking : std::uint8_t { time, style };

// Each name's best judged entry that is not hidden, best first. Names that have solved nothing come last,
// with their latest entry.
std::vector<ContestEntry> standings(std::span<const ContestEntry> entries, Ranking ranking);

}  // namespace maze
