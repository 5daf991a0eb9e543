// What a match looks like at one moment, in terms that need no knowledge of its game.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mazes/grid.hpp"

namespace maze {

using Tile = std::uint8_t;  // An index into a TileSet.

enum class Style : std::uint8_t {
  blocks,      // All tiles are equally large. In a terminal each is two columns wide.
  thin_walls,  // Even rows and columns are lines between the cells, so a tile is half a cell.
};

struct TileKind {
  std::string_view sprite;
  std::string_view glyph;
  std::string_view glyph_colour{};  // An SGR code.
  // For a post, a horizontal line and a vertical line between cells, where they differ from `glyph`.
  std::array<std::string_view, 3> line_glyphs{};
  int quarter_turns = 0;       // Of the sprite, clockwise.
  bool hides_truth = false;    // Whether Animation::truth can be shown in its place.
  std::string_view meaning{};  // For a key under the picture, where that is not plain to see.
};

// A game's tiles.
struct TileSet {
  Style style = Style::blocks;
  std::vector<TileKind> kinds;
  Tile ground = 0;      // It stands for all of a maze that is too large for its walls to be drawn.
  std::string sprites;  // In the form that referee/render/palette.txt describes.
  // How messages number the cells, and so labels and marks.
  bool counts_rows_upward = false;
  int first_number = 1;
  int cell_columns = 1;  // In a terminal, between thin walls. A narrower glyph is centred.
};

struct MarkColour {
  std::string_view name;
  std::uint32_t rgb;
};

inline constexpr std::array<MarkColour, 18> mark_colours{{
    {"black", 0x000000},
    {"white", 0xFFFFFF},
    {"grey", 0xA0A0A0},
    {"red", 0xF03030},
    {"orange", 0xFF8C1A},
    {"yellow", 0xFFE21A},
    {"green", 0x30C840},
    {"cyan", 0x20D8E0},
    {"blue", 0x2F6BFF},
    {"violet", 0xA040E0},
    {"dark-grey", 0x505050},
    {"dark-red", 0x8C1414},
    {"dark-yellow", 0x9A8800},
    {"dark-green", 0x146E22},
    {"dark-cyan", 0x0E7C82},
    {"dark-blue", 0x14288C},
    {"dark-orange", 0x9A4E00},
    {"dark-violet", 0x5A1E82},
}};

// Its index in mark_colours.
constexpr std::optional<std::uint8_t> colour_named(std::string_view name) {
  const auto* colour = std::ranges::find(mark_colours, name, &MarkColour::name);
  if (colour == mark_colours.end()) return std::nullopt;
  return static_cast<std::uint8_t>(colour - mark_colours.begin());
}

// What a bot has drawn on a cell.
struct CellMark {
  std::optional<std::uint8_t> colour{};  // An index into mark_colours.
  std::string label{};                   // Safe to print.

  friend bool operator==(const CellMark&, const CellMark&) = default;
};

struct Scene {
  const TileSet* tile_set = nullptr;
  Board<Tile> tiles;
  Point focus;  // Where the player is.
  std::string caption;
  std::optional<Point> fault{};
  // If it is set, the player is no tile but an arrow, drawn over the focus. That may lie between cells.
  std::optional<Heading> heading{};
  std::map<int, CellMark> marks{};  // By the index of their tiles.

  Style style() const { return tile_set->style; }
};

}  // namespace maze
