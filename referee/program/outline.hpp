// Just enough reading of source code to know how to build it.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace maze {

// Of C, C++ or Java. Comments and strings do not count.
struct Outline {
  bool has_main = false;
  std::string public_class;
  std::string main_class;  // As the java command wants it, with its package.
};

Outline outline(std::string_view code);

// The last parts of the paths in #include "...".
std::set<std::string> included_files(std::string_view code);

// Every word in a script's import statements and calls of require.
std::set<std::string> imported_names(std::string_view script);

// Whether a script has a statement of its own, outside all definitions and assignments.
bool has_top_level_code(std::string_view script);

}  // namespace maze
