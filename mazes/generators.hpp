#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "mazes/grid.hpp"
#include "mazes/random.hpp"

namespace maze {

enum class Algorithm : std::uint8_t { backtracker, kruskal, prim, wilson, division, corridor };

inline constexpr std::array<std::string_view, 6> algorithm_names{"backtracker", "kruskal",  "prim",
                                                                 "wilson",      "division", "corridor"};

std::optional<Algorithm> algorithm_named(std::string_view name);
Algorithm any_algorithm(Random& random);

// A maze of `cells` with exactly one way between any two of them.
Grid carve(Size cells, Algorithm algorithm, Random& random);

// Opens each remaining wall between two cells with probability `fraction`.
void add_loops(Grid& grid, double fraction, Random& random);

// Moves walls of a loop-free maze until its last cell is at most `steps` cells from its first.
// It stays connected and loop-free. `steps` must cover the straight way.
void shorten_crossing(Grid& grid, int steps, Random& random);

}  // namespace maze
