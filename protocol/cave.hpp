#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/maze_file.hpp"

namespace maze::cave {

inline constexpr int min_side = 2;
inline constexpr int max_side = 2000;
inline constexpr int default_battery = 100;

std::string_view word(Direction direction);
std::optional<Direction> parse_word(std::string_view line);

// A word a line.
std::string format(const Route& route);

// The first line of an answer in the treasure game.
struct Claim {
  std::int64_t steps = 0;
  std::int64_t treasures = 0;
};

std::string format(Claim claim);
std::optional<Claim> parse_claim(std::string_view line);

// The text that a bot is sent is also the maze file. Throws FormatError.
LayoutFile parse(std::string_view text);
std::string format(const Layout& layout);

}  // namespace maze::cave
