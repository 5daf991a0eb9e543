#pragma once

#include "referee/core/scene.hpp"

namespace maze {

// Records a game's steps as a animation of at most `most_frames`, with several steps in a frame where need
// be.
class Animator {
 public:
  Animator(Scene opening, std::size_t steps, std::size_t most_frames);

  Tile at(Point point) const { return now_[point]; }

  void put(Point point, Tile tile) {
    const int index = now_.index(point);
    if (now_[index] == shown_[index]) touched_.push_back(index);
    now_[index] = tile;
  }

  // `caption` is called only for a step that ends a frame.
  template <typename Caption>
  void end_step(Point focus, Caption caption) {
    if (--steps_left_ % steps_per_frame_ == 0) cut(focus, caption());
  }

  Animation finish() && { return std::move(animation_); }

 private:
  void cut(Point focus, std::string caption);

  Animation animation_;
  Board<Tile> shown_;
  Board<Tile> now_;
  std::vector<int> touched_;
  std::size_t steps_left_;
  std::size_t steps_per_frame_;
};

}  // namespace maze
