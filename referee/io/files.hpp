#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "referee/io/descriptor.hpp"

namespace maze {

namespace fs = std::filesystem;

inline constexpr std::size_t mebibyte = 1U << 20U;

// Reads a file or a pipe to its end. Refuses one of more than `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit);

constexpr std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\uFEFF";
  return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

// Replaces the file whole or not at all, and creates the folders above it.
void write_file(const fs::path& path, std::string_view content);

void write_all(int descriptor, std::string_view content, std::string_view name);

// Whether both name one file, which need not exist yet.
bool is_same_file(const fs::path& first, const fs::path& second);

// Whether `path` is `folder` or lies under it. Both must be canonical.
bool is_within(const fs::path& path, const fs::path& folder);

// Creates the folder if need be, and holds it against other runs for as long as the descriptor is open.
Descriptor lock_folder(const fs::path& folder);

// A new private folder, removed with all that it holds.
class ScratchFolder {
 public:
  explicit ScratchFolder(const fs::path& parent = fs::temp_directory_path());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace maze
