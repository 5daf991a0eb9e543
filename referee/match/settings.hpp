#pragma once

#include "referee/core/game.hpp"
#include "referee/io/files.hpp"
#include "referee/process/command.hpp"

namespace maze {

// What a match is played under.
struct MatchSettings {
  const Game* game = nullptr;
  Parameters parameters;
  Limits limits;
};

// The message names the file, the line and the cause.
class BadMazeFile : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws BadMazeFile, or std::system_error if it cannot be read.
MazePtr read_maze(const MatchSettings& settings, const fs::path& file);

}  // namespace maze
