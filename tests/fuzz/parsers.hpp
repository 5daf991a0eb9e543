#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace maze::test {

// Returns whether it accepted the bytes.
using FuzzTarget = std::function<bool(std::string_view)>;

// Every parser that we wrote, by name. Each must take any bytes: it may refuse them, but not crash, hang or
// break a promise, which it reports as std::logic_error.
const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace maze::test
