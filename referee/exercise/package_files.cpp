#include "referee/exercise/package_files.hpp"

#include "referee/core/game.hpp"
#include "referee/io/text.hpp"

namespace maze {

std::string as_package_text(std::string_view bytes) {
  const std::string decoded = from_wide_text(bytes);
  std::string_view rest = without_bom(decoded);
  const char line_end = contains(rest, "\n") ? '\n' : '\r';
  std::string text;
  text.reserve(rest.size() + 1);
  while (!rest.empty()) {
    const std::string_view line = take_until(rest, line_end);
    text.append(line, 0, line.size() - (line.ends_with('\r') ? 1 : 0)) += '\n';
  }
  return text;
}

std::string read_package_text(const fs::path& file) {
  return as_package_text(read_file(file, max_maze_bytes));
}

std::set<fs::path> package_entries(const fs::path& folder) {
  if (!fs::is_directory(folder)) return {};
  std::set<fs::path> entries{fs::directory_iterator(folder), fs::directory_iterator()};
  std::erase_if(entries, [](const fs::path& entry) {
    const std::string name = entry.filename();
    return name.starts_with('.') || name.starts_with('-') || name.ends_with('~') || name == "__pycache__";
  });
  return entries;
}

std::set<fs::path> package_files(const fs::path& path) {
  if (is_file(path)) return {path};
  std::set<fs::path> files;
  for (const fs::path& entry : package_entries(path)) files.merge(package_files(entry));
  return files;
}

}  // namespace maze
