#include <fmt/core.h>

#include "referee/core/animation.hpp"
#include "referee/games/levers/levers.hpp"
#include "referee/io/escape.hpp"

namespace maze::levers {
namespace {

Point in_scene(Point tile) { return {2 * tile.x + 1, 2 * tile.y + 1}; }

Scene empty_board() {
  Scene scene{
      Style::thin_walls, {tiles_for(board_size), Tile::rock}, in_scene(start_tile), "Line 0  Coins 0"};
  for (int index = 0; index < board_size.area(); ++index) {
    const Point tile{index % board_size.width, index / board_size.width};
    scene.tiles[in_scene(tile)] = has_lever(tile) ? Tile::lever : Tile::cave_floor;
    for (const Direction way : all_directions) {
      if (is_open(tile, way)) scene.tiles[step(in_scene(tile), way)] = Tile::cave_floor;
    }
  }
  scene.tiles[in_scene(goal_tile)] = Tile::exit;
  scene.tiles[in_scene(start_tile)] = Tile::robot;
  return scene;
}

}  // namespace

Animation animate_script(const Script& script, std::size_t lines, std::size_t most_frames) {
  Animator animator(empty_board(), lines, most_frames);
  Host host;
  Tile underfoot = Tile::start;
  for (std::size_t read = 0; read < lines; ++read) {
    const Point from = in_scene(host.tile());
    const int coins_before = host.coins();
    host.answer(script[read]);
    const Point to = in_scene(host.tile());
    if (host.coins() > coins_before) underfoot = Tile::pulled_lever;
    if (to != from) {
      animator.put(from, underfoot);
      animator.put({(from.x + to.x) / 2, (from.y + to.y) / 2}, Tile::trail);
      underfoot = animator.at(to) == Tile::cave_floor ? Tile::trail : animator.at(to);
      animator.put(to, Tile::robot);
    }
    animator.end_step(to, [&] {
      return fmt::format("Line {} {}  Coins {}", read + 1, excerpt(script[read]), host.coins());
    });
  }
  return std::move(animator).finish();
}

}  // namespace maze::levers
