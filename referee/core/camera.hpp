#pragma once

#include "referee/core/scene.hpp"

namespace maze {

// Records a game's steps as a film of at most `most_shots`, with several steps in a shot where need be.
class Camera {
 public:
  Camera(Scene opening, std::size_t steps, std::size_t most_shots);

  Tile at(Point point) const { return now_[point]; }

  void put(Point point, Tile tile) {
    const int index = now_.index(point);
    if (now_[index] == shown_[index]) touched_.push_back(index);
    now_[index] = tile;
  }

  // `caption` is called only for a step that ends a shot.
  template <typename Caption>
  void end_step(Point focus, Caption caption) {
    if (--steps_left_ % steps_per_shot_ == 0) cut(focus, caption());
  }

  Film finish() && { return std::move(film_); }

 private:
  void cut(Point focus, std::string caption);

  Film film_;
  Board<Tile> shown_;
  Board<Tile> now_;
  std::vector<int> touched_;
  std::size_t steps_left_;
  std::size_t steps_per_shot_;
};

}  // namespace maze
