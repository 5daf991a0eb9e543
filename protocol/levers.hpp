#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazes/direction.hpp"

namespace maze::levers {

// Tiles are Points from the top left, like everywhere else. Players count from one at the bottom left.
inline constexpr Size board_size{3, 3};
inline constexpr Point start_tile{0, 2};
inline constexpr Point goal_tile{2, 2};
inline constexpr int max_direction_lines = 200;

bool is_open(Point tile, Direction direction);
bool has_lever(Point tile);
std::string tile_name(Point tile);
char letter(Direction direction);

// The game that a submission must reproduce.
class Host {
 public:
  // What the game prints before it first reads.
  std::string opening() const { return menu(); }
  // Takes a line without its line end, and returns what the game prints next.
  std::string answer(std::string_view line);

  Point tile() const { return tile_; }
  int coins() const { return coins_; }
  bool asks_about_lever() const { return asks_about_lever_; }
  bool is_won() const { return tile_ == goal_tile; }

 private:
  std::string menu() const;

  Point tile_ = start_tile;
  int coins_ = 0;
  bool asks_about_lever_ = false;
};

// A player's input lines. It reaches the goal on its last one.
using Script = std::vector<std::string>;

// Throws FormatError.
Script parse(std::string_view text);
std::string format(const Script& script);

}  // namespace maze::levers
