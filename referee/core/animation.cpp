#include "referee/core/animation.hpp"

#include <utility>

namespace maze {

Animator::Animator(Scene opening, std::size_t steps, std::size_t most_frames)
    : shown_(opening.tiles),
      now_(opening.tiles),
      shown_marks_(opening.marks),
      heading_(opening.heading),
      steps_(steps),
      single_steps_(most_frames >= 10 * single_steps_at_each_end ? single_steps_at_each_end : 0),
      steps_per_frame_(steps <= most_frames ? 1 : (steps - 1) / (most_frames - 2 * single_steps_) + 1) {
  animation_.opening = std::move(opening);
}

void Animator::end_frame(Point focus, std::string caption) {
  AnimationFrame frame{{}, {}, focus, heading_, std::move(caption), static_cast<std::int64_t>(steps_taken_)};
  for (const int index : touched_) {
    if (shown_[index] != now_[index]) frame.tiles.push_back({index, shown_[index], now_[index]});
    shown_[index] = now_[index];
  }
  touched_.clear();
  for (const auto& [index, mark] : new_marks_) {
    if (shown_marks_[index] != mark)
      frame.marks.push_back({index, std::exchange(shown_marks_[index], mark), mark});
  }
  new_marks_.clear();
  animation_.frames.push_back(std::move(frame));
}

void Playback::set_mark(int index, const CellMark& mark) {
  if (mark == CellMark()) {
    scene_.marks.erase(index);
  } else {
    scene_.marks[index] = mark;
  }
}

void Playback::seek(std::size_t position) {
  const std::vector<AnimationFrame>& frames = animation_.frames;
  position = std::min(position, frames.size());
  for (; position_ < position; ++position_) {
    for (const auto& change : frames[position_].tiles) scene_.tiles[change.index] = change.after;
    for (const auto& change : frames[position_].marks) set_mark(change.index, change.after);
  }
  for (; position_ > position; --position_) {
    for (const auto& change : frames[position_ - 1].tiles) scene_.tiles[change.index] = change.before;
    for (const auto& change : frames[position_ - 1].marks) set_mark(change.index, change.before);
  }

  const auto show = [this](const auto& picture) {
    scene_.focus = picture.focus;
    scene_.heading = picture.heading;
    scene_.caption = picture.caption;
  };
  position_ == 0 ? show(animation_.opening) : show(frames[position_ - 1]);
  scene_.fault = is_at_end() ? animation_.fault : std::nullopt;
}

Scene final_scene(const Animation& animation) {
  Playback playback(animation);
  playback.seek(animation.frames.size());
  return playback.scene();
}

}  // namespace maze
