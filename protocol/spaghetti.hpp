#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/maze_file.hpp"

namespace maze::spaghetti {

inline constexpr int min_side = 5;
inline constexpr int max_side = 4001;

inline constexpr std::string_view wall_tile = "⬛";
inline constexpr std::string_view floor_tile = "⬜";
inline constexpr std::string_view sauce_tile = "🟥";
inline constexpr std::string_view player_tile = "🍝";
inline constexpr std::string_view exit_tile = "😮";

std::string_view arrow(Direction direction);
std::optional<Direction> parse_arrow(std::string_view line);

// Reads a maze file or a frame. Throws FormatError.
LayoutFile parse(std::string_view text);

// Appends row `y` with no separator.
void append_row(std::string& text, const Layout& layout, int y);

// The maze file: one row a line.
std::string format(const Layout& layout);

}  // namespace maze::spaghetti
