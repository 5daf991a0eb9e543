#include "referee/match/settings.hpp"

#include <fmt/format.h>

#include "protocol/maze_file.hpp"

namespace maze {

MazePtr read_maze(const MatchSettings& settings, const fs::path& file) {
  if (settings.game->package) return settings.game->package->read(file);
  try {
    return settings.game->parse(read_file(file, max_maze_bytes), settings.parameters);
  } catch (const FormatError& error) {
    throw BadMazeFile(fmt::format("{}, {}", file.string(), error.what()));
  }
}

}  // namespace maze
