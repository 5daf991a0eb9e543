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
  std::string text{};
  bool was_wide = false;     // Saved as UTF-16 or UTF-32, which `text` no longer is.
  bool is_included = false;  // By name, in another file.
};

using Sources = std::vector<SourceFile>;

// Whether a file or folder of this name is left by a tool or an operating system, not written by a person.
bool is_clutter(const fs::path& name);
// The same for a path on the disk, which may also be a virtual environment or a build by another name.
bool is_left_by_tool(const fs::path& path);

bool is_in_test_folder(const fs::path& relative_path);
// By its name, or its folder's.
bool is_test(const fs::path& relative_path);

// A file, or the files under a folder in order of path, without links, `hidden` or what tools left. Only
// source code and what it includes are read; other files get no text.
Sources read_sources(const fs::path& path, const std::vector<fs::path>& hidden = {});

}  // namespace maze
