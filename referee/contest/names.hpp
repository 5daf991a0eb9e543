#pragma once

#include <string>
#include <string_view>

namespace maze {

inline constexpr std::size_t max_name_characters = 64;

// As it is stored and shown. Throws Refusal for one that is blank or too long.
std::string tidy_name(std::string_view typed);

// The same for names that differ only in case, spacing, Unicode composition or invisible characters.
std::string name_key(std::string_view name);

}  // namespace maze
