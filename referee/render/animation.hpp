#pragma once

#include "referee/core/dialogue.hpp"

namespace maze {

// Plays a match in place on the terminal until it ends or the viewer quits. Off a terminal it does nothing.
void animate(const Dialogue& dialogue);

}  // namespace maze
