#pragma once

#include <set>

#include "referee/io/files.hpp"

namespace maze {

// As the format wants it, however it was saved: in UTF-8 without a BOM, and with LF after each line.
std::string as_package_text(std::string_view bytes);
std::string read_package_text(const fs::path& file);
// The same, but a last line end is not added, so that output which is just like the file is right.
std::string read_answer(const fs::path& file);

// In order, and without what the format ignores. Empty if there is no such folder.
std::set<fs::path> package_entries(const fs::path& folder);
// The file itself, or all files under the folder.
std::set<fs::path> package_files(const fs::path& path);

}  // namespace maze
