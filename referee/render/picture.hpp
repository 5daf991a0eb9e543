#pragma once

#include "referee/core/scene.hpp"

namespace maze {

struct Viewport {
  Size characters;
  bool has_colour = false;
};

// The scene's tiles as lines of text. One that is too large is cropped around the fault or the player, and
// then a last line says so.
std::string draw_picture(const Scene& scene, const Viewport& viewport);

// What marks the fault in such a picture.
std::string_view fault_glyph(Style style);

}  // namespace maze
