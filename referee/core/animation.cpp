#include "referee/core/animation.hpp"

namespace maze {

Animator::Animator(Scene opening, std::size_t steps, std::size_t most_frames)
    : shown_(opening.tiles),
      now_(opening.tiles),
      steps_left_(steps),
      steps_per_frame_(std::max<std::size_t>(1, (steps + most_frames - 1) / most_frames)) {
  animation_.opening = std::move(opening);
}

void Animator::cut(Point focus, std::string caption) {
  AnimationFrame frame{{}, focus, std::move(caption)};
  for (const int index : touched_) {
    if (shown_[index] != now_[index]) frame.changes.push_back({index, shown_[index], now_[index]});
    shown_[index] = now_[index];
  }
  touched_.clear();
  animation_.frames.push_back(std::move(frame));
}

}  // namespace maze
