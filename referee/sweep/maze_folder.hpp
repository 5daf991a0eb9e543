#pragma once

#include <vector>

#include "referee/io/files.hpp"
#include "referee/match/settings.hpp"

namespace maze {

inline constexpr std::size_t max_folder_mazes = 100'000;
inline constexpr std::size_t max_folder_bytes = 512 * mebibyte;

// The mazes of --mazes. Each subfolder is a group, and so are the files beside them.
struct MazeFolder {
  fs::path path;
  // The groups take turns, so that the first few mazes have some of each.
  std::vector<NamedMaze> files;
  std::string digest;  // Of the names and the mazes, however their files were saved.
};

// A file that is no maze is named in a warning and skipped. Throws if none is left.
MazeFolder read_maze_folder(const MatchSettings& settings, const fs::path& path);

// An exercise's own cases. The exercise's digest covers them, so theirs is this word.
inline constexpr const char* own_cases_digest = "own";
MazeFolder folder_of(const GamePackage& package);

}  // namespace maze
