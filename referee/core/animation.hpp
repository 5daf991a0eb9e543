#pragma once

#include "referee/core/scene.hpp"

namespace maze {

// One picture's difference from the one before.
struct AnimationFrame {
  template <typename Value>
  struct Change {
    int index;
    Value before;
    Value after;
  };

  std::vector<Change<Tile>> tiles;
  std::vector<Change<CellMark>> marks;
  Point focus;
  std::optional<Heading> heading;
  std::string caption;
  std::int64_t moves;  // How many have been made by then.
};

// A part of a match, such as one lap. It begins where the one before it ends.
struct Chapter {
  std::string title;
  std::int64_t moves;  // How many have been made by its end.
};

struct Animation {
  Scene opening;
  std::vector<AnimationFrame> frames;
  std::optional<Point> fault;
  std::vector<Point> best_route;  // The tiles at which it begins, turns and ends. Empty without an optimum.
  std::optional<Board<Tile>> truth;  // What was hidden from the player.
  std::vector<Chapter> chapters;     // A page can jump to each, and draws the player's way in it as a line.
};

inline constexpr std::int64_t single_steps_at_each_end = 300;

// Records a game's steps in at most `most_frames`, with several steps in a frame where need be. With frames
// to spare, the first and last steps stay single.
class Animator {
 public:
  Animator(Scene opening, std::size_t steps, std::size_t most_frames);

  Tile at(Point point) const { return now_[point]; }

  void put(Point point, Tile tile) {
    const int index = now_.index(point);
    if (now_[index] == shown_[index]) touched_.push_back(index);
    now_[index] = tile;
  }

  // An empty mark clears the cell.
  void mark(Point point, CellMark mark) { new_marks_[now_.index(point)] = std::move(mark); }
  void face(Heading heading) { heading_ = heading; }

  // `caption` is called only for a step that ends a frame.
  template <typename Caption>
  void end_step(Point focus, Caption caption) {
    ++steps_taken_;
    const std::size_t left = steps_ - steps_taken_;
    const bool is_single = steps_taken_ <= single_steps_ || left < single_steps_;
    if (is_single || (left - single_steps_) % steps_per_frame_ == 0) end_frame(focus, caption());
  }

  Animation finish() && { return std::move(animation_); }

 private:
  void end_frame(Point focus, std::string caption);

  Animation animation_;
  Board<Tile> shown_;
  Board<Tile> now_;
  std::vector<int> touched_;
  std::map<int, CellMark> shown_marks_;
  std::map<int, CellMark> new_marks_;
  std::optional<Heading> heading_;
  std::size_t steps_;
  std::size_t steps_taken_ = 0;
  std::size_t single_steps_;
  std::size_t steps_per_frame_;
};

// Moves through an animation in either direction. The fault shows only at the end.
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
  void set_mark(int index, const CellMark& mark);

  const Animation& animation_;
  Scene scene_;
  std::size_t position_ = 0;
};

Scene final_scene(const Animation& animation);

}  // namespace maze
