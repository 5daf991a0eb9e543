#pragma once

#include "referee/contest/contest.hpp"

namespace maze {

// Serves the contest until the process ends. `on_listening` gets the port.
void serve(Contest& contest, const std::string& host, int port, const std::function<void(int)>& on_listening);

}  // namespace maze
