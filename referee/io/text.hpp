// From bytes to text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/text.hpp"

namespace maze {

// Converts UTF-16 or UTF-32 that has a BOM to UTF-8, BOM included. Any other bytes stay as they are.
std::string from_wide_text(std::string_view bytes);

// Bytes that are not UTF-8 become U+FFFD.
std::string valid_utf8(std::string_view bytes);

// Split at white space.
std::vector<std::string_view> words_in(std::string_view text);

}  // namespace maze
