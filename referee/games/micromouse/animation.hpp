#pragma once

#include "protocol/micromouse.hpp"
#include "referee/core/animation.hpp"
#include "referee/games/micromouse/command.hpp"
#include "referee/games/micromouse/drawing.hpp"

namespace maze::micromouse {

// A step is a move or a turn, with what the mouse drew after it. Each run is a chapter, and so is each way
// back.
Animation animate(const Course& course, std::span<const Command> commands, std::span<const Stroke> strokes,
                  std::size_t most_frames);

}  // namespace maze::micromouse
