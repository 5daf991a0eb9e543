#include <fmt/format.h>

#include "embedded/games.hpp"
#include "referee/core/animation.hpp"
#include "referee/games/levers/levers.hpp"
#include "referee/games/walk/thin_walls.hpp"
#include "referee/io/escape.hpp"

namespace maze::levers {
namespace {

constexpr Tile lever_tile = thin_walls::first_own_tile;
constexpr Tile pulled_lever_tile = lever_tile + 1;

const TileSet& tile_set() {
  static const TileSet tiles = [] {
    TileSet set = thin_walls::tile_set({{"lever", "/", "1;33"}, {"pulled_lever", "\\", "1;32"}},
                                       embedded::games("levers/sprites.txt"));
    set.counts_rows_upward = true;
    return set;
  }();
  return tiles;
}

Point in_scene(Point tile) { return {2 * tile.x + 1, 2 * tile.y + 1}; }

Scene empty_board() {
  Scene scene{
      &tile_set(), {tiles_for(board_size), thin_walls::rock}, in_scene(start_tile), "Line 0  Coins 0"};
  for (int index = 0; index < board_size.area(); ++index) {
    const Point tile{index % board_size.width, index / board_size.width};
    scene.tiles[in_scene(tile)] = has_lever(tile) ? lever_tile : Tile{thin_walls::floor};
    for (const Direction way : all_directions) {
      if (is_open(tile, way)) scene.tiles[step(in_scene(tile), way)] = thin_walls::floor;
    }
  }
  scene.tiles[in_scene(goal_tile)] = thin_walls::exit;
  scene.tiles[in_scene(start_tile)] = thin_walls::robot;
  return scene;
}

}  // namespace

Animation animate_script(const Script& script, std::size_t lines, std::size_t most_frames) {
  Animator animator(empty_board(), lines, most_frames);
  Host host;
  Tile underfoot = thin_walls::start;
  for (std::size_t read = 0; read < lines; ++read) {
    const Point from = in_scene(host.tile());
    const int coins_before = host.coins();
    host.answer(script[read]);
    const Point to = in_scene(host.tile());
    if (host.coins() > coins_before) underfoot = pulled_lever_tile;
    if (to != from) {
      animator.put(from, underfoot);
      animator.put({(from.x + to.x) / 2, (from.y + to.y) / 2}, thin_walls::trail);
      underfoot = animator.at(to) == thin_walls::floor ? Tile{thin_walls::trail} : animator.at(to);
      animator.put(to, thin_walls::robot);
    }
    animator.end_step(to, [&] {
      return fmt::format("Line {} {}  Coins {}", read + 1, excerpt(script[read]), host.coins());
    });
  }
  return std::move(animator).finish();
}

}  // namespace maze::levers
