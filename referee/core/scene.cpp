#include "referee/core/scene.hpp"

namespace maze {

void Projector::seek(std::size_t position) {
  position = std::min(position, film_.shots.size());
  for (; position_ < position; ++position_) {
    for (const auto& change : film_.shots[position_].changes) scene_.tiles[change.index] = change.after;
  }
  for (; position_ > position; --position_) {
    for (const auto& change : film_.shots[position_ - 1].changes) scene_.tiles[change.index] = change.before;
  }
  scene_.focus = position_ == 0 ? film_.opening.focus : film_.shots[position_ - 1].focus;
  scene_.caption = position_ == 0 ? film_.opening.caption : film_.shots[position_ - 1].caption;
  scene_.fault = is_at_end() ? film_.fault : std::nullopt;
}

Scene final_scene(const Film& film) {
  Projector projector(film);
  projector.seek(film.shots.size());
  return projector.scene();
}

}  // namespace maze
