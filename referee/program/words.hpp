#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maze {

// Splits a command at spaces, with a shell's quotes and backslashes but none of its expansions.
std::vector<std::string> split_words(std::string_view command);

}  // namespace maze
