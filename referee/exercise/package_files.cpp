#include "referee/exercise/package_files.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "referee/core/game.hpp"
#include "referee/io/text.hpp"

namespace maze {

namespace {

std::string with_plain_line_ends(std::string_view bytes) {
  std::string text(without_bom(from_wide_text(bytes)));
  boost::replace_all(text, contains(text, "\n") ? "\r\n" : "\r", "\n");
  return text;
}

}  // namespace

std::string as_package_text(std::string_view bytes) {
  std::string text = with_plain_line_ends(bytes);
  if (text.ends_with('\r')) text.back() = '\n';
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::string read_package_text(const fs::path& file) {
  return as_package_text(read_file(file, max_maze_bytes));
}

std::string read_answer(const fs::path& file) {
  return with_plain_line_ends(read_file(file, max_maze_bytes));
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
