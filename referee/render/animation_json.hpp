#pragma once

#include "referee/core/animation.hpp"
#include "referee/io/json.hpp"

namespace maze {

// With its art, in the form that player.js describes.
Json animation_json(const Animation& animation);

}  // namespace maze
