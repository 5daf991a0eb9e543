// The palette, sprites and lettering that GIFs and pages share. They are drawn in art.txt and font.txt.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "referee/core/scene.hpp"

namespace maze {

using Ink = std::uint8_t;  // An index into the palette.
using Bitmap = Board<Ink>;

inline constexpr Ink no_ink = 255;
inline constexpr int sprite_side = 16;

struct Sprite {
  Ink background = 0;
  Ink accent = 0;  // Stands for the whole tile where there is no room for the picture.
  // Whether it is drawn at a size that can be recognised, even where tiles are tiny.
  bool is_landmark = false;
  Bitmap picture;  // Empty for a plain tile.
};

struct Art {
  std::vector<std::uint32_t> palette;  // 0xRRGGBB
  std::array<Sprite, tile_kinds> tiles;
  Sprite fault;
  std::array<Bitmap, 128> letters;  // Capitals only.
  Ink banner, text, good, bad;

  const Sprite& operator[](Tile tile) const { return tiles[static_cast<std::size_t>(tile)]; }
};

const Art& art();

}  // namespace maze
