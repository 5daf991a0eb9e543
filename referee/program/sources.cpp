#include "referee/program/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <set>

#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"
#include "referee/program/outline.hpp"

namespace maze {
namespace {

constexpr std::array<std::string_view, 4> tool_marks{"pyvenv.cfg", "conda-meta", "CMakeCache.txt",
                                                     "CACHEDIR.TAG"};

[[noreturn]] void refuse_size() {
  throw UnclearProgram(fmt::format("it is over the limit of {} files and {} MiB of source code",
                                   max_source_files, max_source_bytes / mebibyte));
}

Sources list_files(const fs::path& folder, const std::vector<fs::path>& hidden) {
  const std::vector<fs::path> skipped = canonical_paths(hidden);
  const fs::path top = fs::canonical(folder);
  Sources sources;
  for (fs::recursive_directory_iterator entry(top), end; entry != end; ++entry) {
    if (is_left_by_tool(*entry) || std::ranges::count(skipped, entry->path()) != 0) {
      entry.disable_recursion_pending();
    } else if (!entry->is_symlink() && entry->is_regular_file()) {
      if (sources.size() == max_source_files) refuse_size();
      sources.push_back({entry->path().lexically_relative(top)});
    }
  }
  std::ranges::sort(sources, {}, &SourceFile::path);
  return sources;
}

}  // namespace

bool is_clutter(const fs::path& name) {
  constexpr std::array<std::string_view, 8> names{"__MACOSX", "__pycache__",   "node_modules", "CMakeFiles",
                                                  "venv",     "site-packages", "Thumbs.db",    "desktop.ini"};
  return name.native().starts_with('.') || std::ranges::count(names, name.native()) != 0;
}

bool is_left_by_tool(const fs::path& path) {
  std::error_code no_folder;
  const auto is_there = [&](std::string_view mark) { return fs::exists(path / mark, no_folder); };
  return is_clutter(path.filename()) ||
         (fs::is_directory(path, no_folder) && std::ranges::any_of(tool_marks, is_there));
}

bool is_in_test_folder(const fs::path& relative_path) {
  return std::ranges::any_of(relative_path.parent_path(), [](const fs::path& folder) {
    return boost::iequals(folder.native(), "test") || boost::iequals(folder.native(), "tests");
  });
}

bool is_test(const fs::path& relative_path) {
  if (is_in_test_folder(relative_path)) return true;
  // At the end of a name, test must be a word of its own: shortest.py is a bot.
  std::string stem = relative_path.stem();
  if (stem.ends_with('s')) stem.pop_back();
  return boost::to_lower_copy(stem).starts_with("test") || stem.ends_with("Test") ||
         stem.ends_with("_test") || stem.ends_with("-test") || stem.ends_with(".test");
}

Sources read_sources(const fs::path& path, const std::vector<fs::path>& hidden) {
  const bool is_folder = fs::is_directory(path);
  Sources sources = is_folder ? list_files(path, hidden) : Sources(1, SourceFile{path.filename()});
  std::size_t total_bytes = 0;
  const auto read = [&](const SourceFile& file) {
    const fs::path place = is_folder ? path / file.path : path;
    total_bytes += fs::file_size(place);
    if (total_bytes > max_source_bytes) refuse_size();
    return read_file(place, max_source_bytes);
  };

  std::set<std::string> included;
  for (SourceFile& file : sources) {
    if (!is_source_or_header(file.path)) continue;
    const std::string bytes = read(file);
    file.text = from_wide_text(bytes);
    file.was_wide = file.text != bytes;
    included.merge(included_files(file.text));
  }
  for (SourceFile& file : sources) {
    file.is_included = included.contains(file.path.filename());
    if (file.is_included && !is_source_or_header(file.path)) file.text = read(file);
  }
  return sources;
}

}  // namespace maze
