#include "referee/games/walk/thin_walls.hpp"

#include "embedded/games.hpp"

namespace maze::thin_walls {

TileSet tile_set(const std::vector<TileKind>& own_kinds, std::string_view own_sprites) {
  TileSet tiles{.style = Style::thin_walls,
                .kinds = {{.sprite = "rock", .glyph = "#", .line_glyphs = {"+", "-", "|"}},
                          {.sprite = "floor", .glyph = ".", .line_glyphs = {" ", " ", " "}},
                          {"trail", "*", "1;32"},
                          {"start", "s", "1;32"},
                          {"exit", "x", "1;35"},
                          {"robot", "@", "1;36"}},
                .ground = floor,
                .sprites = std::string(embedded::games("walk/sprites.txt")).append(own_sprites)};
  tiles.kinds.insert(tiles.kinds.end(), own_kinds.begin(), own_kinds.end());
  return tiles;
}

}  // namespace maze::thin_walls
