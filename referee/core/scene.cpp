#include "referee/core/scene.hpp"

namespace maze {

void Playback::seek(std::size_t position) {
  position = std::min(position, animation_.frames.size());
  for (; position_ < position; ++position_) {
    for (const auto& change : animation_.frames[position_].changes) scene_.tiles[change.index] = change.after;
  }
  for (; position_ > position; --position_) {
    for (const auto& change : animation_.frames[position_ - 1].changes)
      scene_.tiles[change.index] = change.before;
  }
  scene_.focus = position_ == 0 ? animation_.opening.focus : animation_.frames[position_ - 1].focus;
  scene_.caption = position_ == 0 ? animation_.opening.caption : animation_.frames[position_ - 1].caption;
  scene_.fault = is_at_end() ? animation_.fault : std::nullopt;
}

Scene final_scene(const Animation& animation) {
  Playback playback(animation);
  playback.seek(animation.frames.size());
  return playback.scene();
}

}  // namespace maze
