// Tiles that any game with thin walls can build on.
#pragma once

#include "referee/core/scene.hpp"

namespace maze::thin_walls {

enum : Tile { rock, floor, trail, start, exit, robot, first_own_tile };

// The game's own kinds are numbered from first_own_tile.
TileSet tile_set(const std::vector<TileKind>& own_kinds, std::string_view own_sprites);

}  // namespace maze::thin_walls
