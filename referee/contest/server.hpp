#pragma once

#include "referee/contest/contest.hpp"

namespace maze {

struct Listener {
  std::string host;
  int port;          // 0 picks a free one.
  std::string link;  // For the room, where this machine cannot know it. Otherwise empty.
};

// Serves the contest until the process ends. `on_listening` gets the port.
void serve(Contest& contest, Listener listener, const std::function<void(int)>& on_listening);

}  // namespace maze
