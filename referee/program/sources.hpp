#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "referee/io/files.hpp"

namespace maze {

inline constexpr std::size_t max_source_files = 2000;
inline constexpr std::size_t max_source_bytes = 16 * mebibyte;

// Files that are not one program in a known language. The message says why.
class UnclearProgram : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct SourceFile {
  fs::path path;  // Relative to the program's folder.
  std::string text;
};

using Sources = std::vector<SourceFile>;

// Whether a file or folder of this name is left by a tool or an operating system, not written by a person.
bool is_clutter(const fs::path& name);

// A file, or the files under a folder in order of path, without clutter or links. Only source code is read;
// other files get no text.
Sources read_sources(const fs::path& path);

}  // namespace maze
