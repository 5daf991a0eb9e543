#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "referee/io/descriptor.hpp"

namespace maze {

namespace fs = std::filesystem;

inline constexpr std::size_t mebibyte = 1U << 20U;

// Reads a file or a pipe to its end. Refuses one of more than `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit);

// Up to `most` bytes.
std::string read_start(const fs::path& path, std::size_t most);

// Replaces the file whole or not at all, and creates the folders above it.
void write_file(const fs::path& path, std::string_view content);
// The same, but a file that has this content already is left alone, which is far quicker.
void update_file(const fs::path& path, std::string_view content);

void write_all(int descriptor, std::string_view content, std::string_view name);

// Whether both name one file, which need not exist yet.
bool is_same_file(const fs::path& first, const fs::path& second);

// Whether `path` is `folder` or lies under it. Both must be canonical.
bool is_within(const fs::path& path, const fs::path& folder);
bool is_within_any(const fs::path& path, std::span<const fs::path> folders);

// Whether it is a regular file, or a link to one. Any text may be asked about.
bool is_file(const fs::path& path);

// Those that exist, with links resolved.
std::vector<fs::path> canonical_paths(std::span<const fs::path> paths);

// Creates the folder if need be, and holds it against other runs for as long as the descriptor is open.
Descriptor lock_folder(const fs::path& folder);

// Without `.`, `..` or a last slash. Links are not followed.
fs::path normal_path(const fs::path& path);

}  // namespace maze
