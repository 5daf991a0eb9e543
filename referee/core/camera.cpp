#include "referee/core/camera.hpp"

namespace maze {

Camera::Camera(Scene opening, std::size_t steps, std::size_t most_shots)
    : shown_(opening.tiles),
      now_(opening.tiles),
      steps_left_(steps),
      steps_per_shot_(std::max<std::size_t>(1, (steps + most_shots - 1) / most_shots)) {
  film_.opening = std::move(opening);
}

void Camera::cut(Point focus, std::string caption) {
  Shot shot{{}, focus, std::move(caption)};
  for (const int index : touched_) {
    if (shown_[index] != now_[index]) shot.changes.push_back({index, shown_[index], now_[index]});
    shown_[index] = now_[index];
  }
  touched_.clear();
  film_.shots.push_back(std::move(shot));
}

}  // namespace maze
