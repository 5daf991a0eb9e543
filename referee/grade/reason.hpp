// A result in one line. Both texts are safe to print.
#pragma once

#include "referee/core/result.hpp"

namespace maze {

// The message's first line, with what shows the cause: a compiler's first error, or the two texts that
// differ.
std::string reason_for(const Result& result);

// What remains of a reason without the place and the numbers, so that like failures have the same. It is
// empty where the verdict says it all.
std::string cause_in(Verdict verdict, const std::string& reason);

}  // namespace maze
