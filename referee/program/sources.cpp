#include "referee/program/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/program/languages.hpp"

namespace maze {

bool is_clutter(const fs::path& name) {
  constexpr std::array<std::string_view, 7> names{"__MACOSX", "__pycache__", "node_modules", "CMakeFiles",
                                                  "venv",     "Thumbs.db",   "desktop.ini"};
  return name.native().starts_with('.') || std::ranges::count(names, name.native()) != 0;
}

Sources read_sources(const fs::path& path) {
  Sources sources;
  std::size_t bytes = 0;
  const auto add = [&](const fs::path& file, const fs::path& name) {
    const bool is_code = is_source_or_header(name);
    bytes += is_code ? fs::file_size(file) : 0;
    if (sources.size() == max_source_files || bytes > max_source_bytes) {
      throw UnclearProgram(fmt::format("it is over the limit of {} files and {} MiB of source code",
                                       max_source_files, max_source_bytes / mebibyte));
    }
    sources.push_back({name, is_code ? read_file(file, max_source_bytes) : ""});
  };

  if (!fs::is_directory(path)) {
    add(path, path.filename());
    return sources;
  }
  for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
    if (is_clutter(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else if (!entry->is_symlink() && entry->is_regular_file()) {
      add(entry->path(), entry->path().lexically_relative(path));
    }
  }
  std::ranges::sort(sources, {}, &SourceFile::path);
  return sources;
}

}  // namespace maze
