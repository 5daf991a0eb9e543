// What a match looks like, in terms that need no knowledge of its game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mazes/grid.hpp"

namespace maze {

enum class Tile : std::uint8_t {
  wall,
  floor,
  sauce,
  spaghetti,
  face,
  rock,
  cave_floor,
  trail,
  start,
  exit,
  treasure,
  robot,
  lever,
  pulled_lever,
  fog,
  sand,
  tracks,
  hill,
  trap,
  gold,
  rover_up,  // These four are in the order of Direction.
  rover_right,
  rover_down,
  rover_left,
};

inline constexpr std::size_t tile_kinds = static_cast<std::size_t>(Tile::rover_left) + 1;

enum class Style : std::uint8_t {
  blocks,      // All tiles are equally large.
  thin_walls,  // Even rows and columns are lines between the cells.
};

struct Scene {
  Style style = Style::blocks;
  Board<Tile> tiles;
  Point focus;  // Where the player is.
  std::string caption;
  std::optional<Point> fault{};
};

// One picture's difference from the one before.
struct AnimationFrame {
  struct Change {
    int index;
    Tile before;
    Tile after;
  };

  std::vector<Change> changes;
  Point focus;
  std::string caption;
};

struct Animation {
  Scene opening;
  std::vector<AnimationFrame> frames;
  std::optional<Point> fault;
  Route best_route;                  // Tile steps from the opening's focus. Empty where there is no optimum.
  std::optional<Board<Tile>> truth;  // What was hidden from the player.
};

// Moves through a animation in either direction. The fault shows only at the end.
class Playback {
 public:
  explicit Playback(const Animation& animation) : animation_(animation), scene_(animation.opening) {
    seek(0);
  }

  const Scene& scene() const { return scene_; }
  std::size_t position() const { return position_; }
  bool is_at_end() const { return position_ == animation_.frames.size(); }

  // Shows the picture after `position` frames, or the last one.
  void seek(std::size_t position);

 private:
  const Animation& animation_;
  Scene scene_;
  std::size_t position_ = 0;
};

Scene final_scene(const Animation& animation);

}  // namespace maze
