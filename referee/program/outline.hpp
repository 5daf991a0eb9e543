// Just enough reading of source code to know how to build it.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

// What must be known of a Java file before it is compiled. Comments and strings do not count.
struct JavaOutline {
  std::string package;
  std::string public_class;
};

JavaOutline outline_java(std::string_view code);

// Whether `main(` stands in a line, outside its comments and strings. It is a guess, for code that does not
// compile.
bool mentions_main(std::string_view code);

// The path in a line with #include "..." or Rust's include_str!("..."). Empty for any other line.
std::string_view included_path(std::string_view line);
// The last parts of all such paths.
std::set<std::string> included_files(std::string_view code);

// Every word in a script's import statements and calls of require.
std::set<std::string> imported_names(std::string_view script);

// The text in each `input("...")` of a Python script, up to any escape or placeholder.
std::vector<std::string> prompts_in(std::string_view script);

// Whether a script has a statement of its own, outside all definitions and assignments.
bool has_top_level_code(std::string_view script);

}  // namespace maze
