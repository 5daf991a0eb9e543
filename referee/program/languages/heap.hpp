#pragma once

#include <algorithm>

namespace maze {

// A collected heap must stay below the limit with the runtime's own memory on top, or garbage would count.
constexpr int heap_mib(int limit_mib) { return std::max(limit_mib - 80, limit_mib / 2); }

}  // namespace maze
