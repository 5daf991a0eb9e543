#pragma once

#include "referee/match/settings.hpp"

namespace maze {

// A folder in the problem package format, as a game.
struct Exercise {
  Game game;
  // From problem.yaml.
  std::optional<double> time_limit_s;
  std::optional<int> memory_mib;
};

// Throws BadPackage.
Exercise open_exercise(const fs::path& folder, bool confine);

}  // namespace maze
