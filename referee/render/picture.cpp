#include "referee/render/picture.hpp"

#include <fmt/core.h>

namespace maze {
namespace {

struct Glyph {
  std::string_view text;
  std::string_view colour{};  // An SGR code.
};

// Blocks are emoji, two columns wide. Thin walls look like the cave's own text.
Glyph glyph_for(Tile tile, Point at) {
  switch (tile) {
    case Tile::wall: return {"⬛"};
    case Tile::floor: return {"⬜"};
    case Tile::sauce: return {"🟥"};
    case Tile::spaghetti: return {"🍝"};
    case Tile::face: return {"😮"};
    case Tile::rock: return {at.y % 2 == 1 ? "|" : std::string_view("+-").substr(at.x % 2, 1)};
    case Tile::cave_floor: return {is_cell(at) ? "." : " "};
    case Tile::trail: return {"*", "1;32"};
    case Tile::start: return {"s", "1;32"};
    case Tile::exit: return {"x", "1;35"};
    case Tile::treasure: return {"$", "1;33"};
    case Tile::robot: return {"@", "1;36"};
    case Tile::lever: return {"/", "1;33"};
    case Tile::pulled_lever: return {"\\", "1;32"};
    case Tile::fog: return {"⬛"};
    case Tile::sand: return {"🟧"};
    case Tile::tracks: return {"🟫"};
    case Tile::hill: return {"🗻"};
    case Tile::trap: return {"💀"};
    case Tile::gold: return {"💰"};
    case Tile::rover_up: return {"⏫"};
    case Tile::rover_right: return {"⏩"};
    case Tile::rover_down: return {"⏬"};
    case Tile::rover_left: return {"⏪"};
  }
  return {};
}

struct Span {
  int first;
  int count;
};

// `stride` keeps a window on thin walls beginning and ending with a wall.
Span window(int tiles, int room, int centre, int stride) {
  const int count = std::min(tiles, std::max(room, 3) - (stride == 2 && room % 2 == 0 ? 1 : 0));
  return {std::clamp(centre - count / 2, 0, tiles - count) / stride * stride, count};
}

}  // namespace

std::string_view fault_glyph(Style style) { return style == Style::blocks ? "💥" : "!"; }

std::string draw_picture(const Scene& scene, const Viewport& viewport) {
  const int stride = scene.style == Style::thin_walls ? 2 : 1;
  const Point centre = scene.fault.value_or(scene.focus);
  const Span columns = window(scene.tiles.width(), viewport.characters.width * stride / 2, centre.x, stride);
  const Span rows = window(scene.tiles.height(), viewport.characters.height, centre.y, stride);

  std::string text;
  for (int y = rows.first; y < rows.first + rows.count; ++y) {
    for (int x = columns.first; x < columns.first + columns.count; ++x) {
      const Point at{x, y};
      const Glyph glyph =
          at == scene.fault ? Glyph{fault_glyph(scene.style), "1;97;41"} : glyph_for(scene.tiles[at], at);
      if (viewport.has_colour && !glyph.colour.empty()) {
        text += fmt::format("\x1b[{}m{}\x1b[0m", glyph.colour, glyph.text);
      } else {
        text += glyph.text;
      }
    }
    text += '\n';
  }
  if (Size{columns.count, rows.count} == scene.tiles.size()) return text;
  return text + fmt::format("(rows {}-{} of {}, columns {}-{} of {})\n", rows.first / stride + 1,
                            (rows.first + rows.count) / stride, scene.tiles.height() / stride,
                            columns.first / stride + 1, (columns.first + columns.count) / stride,
                            scene.tiles.width() / stride);
}

}  // namespace maze
