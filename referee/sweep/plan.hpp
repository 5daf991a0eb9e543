#pragma once

#include <nlohmann/json_fwd.hpp>

#include "referee/match/settings.hpp"
#include "referee/sweep/maze_folder.hpp"

namespace maze {

inline constexpr std::size_t max_cases = 10'000'000;
inline constexpr std::size_t max_bots = 16;

// A series of mazes. Case i depends only on these fields and on i.
struct Plan {
  MatchSettings settings;
  // Whether it draws on all the game's groups, some of which are built to break bots, or only on `generate`.
  bool is_hard = false;
  std::uint64_t seed = 0;
  std::size_t count = 0;
  std::shared_ptr<const MazeFolder> folder{};  // If it is set, the mazes are its files.

  MazePtr maze(std::size_t index) const;
  std::vector<MazePtr> all_mazes() const;
  std::string group(std::size_t index) const;
  // "case 7", or the name of its file.
  std::string name(std::size_t index) const;
  // "seed 7", or the folder.
  std::string source() const;

  // The same exactly for plans whose results can be pooled.
  nlohmann::json identity(bool confined) const;
};

// One way in which two identities differ, in words.
std::string plan_difference(const nlohmann::json& found, const nlohmann::json& wanted);

// Every `of`-th case, beginning with the one at `number` - 1.
struct Shard {
  std::size_t number = 1;
  std::size_t of = 1;

  std::size_t size(std::size_t count) const { return (count + of - number) / of; }
  std::size_t case_at(std::size_t position) const { return position * of + number - 1; }
};

}  // namespace maze
