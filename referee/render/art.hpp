// The palette, sprites and lettering that GIFs and pages share.
#pragma once

#include <array>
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
  std::vector<Sprite> tiles;
  Sprite fault;
  std::array<Bitmap, 128> letters;  // Capitals only.
  Ink banner, text, faint_text, good, bad, player;
  // Each of mark_colours, as a tint of the ground.
  std::array<Ink, mark_colours.size()> tints;
};

// From palette.txt, font.txt and the game's own sprites.
Art load_art(const TileSet& tile_set);

}  // namespace maze
