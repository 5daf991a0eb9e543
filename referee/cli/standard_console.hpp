#pragma once

#include <memory>

#include "referee/core/console.hpp"

namespace maze {

// The person at stdin and stdout: by keys at a terminal, and otherwise by lines.
std::unique_ptr<Console> standard_console();

}  // namespace maze
