#pragma once

#include "referee/core/dialogue.hpp"

namespace maze {

// The match as a looping GIF of about 15 seconds at most. Its last frame is held, and names the verdict.
std::string render_gif(const Dialogue& dialogue, const Result& result);

}  // namespace maze
