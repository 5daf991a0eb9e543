// Folders that a program has filled, and may have made unreadable or absurdly deep.
#pragma once

#include <cstdint>

#include "referee/io/files.hpp"

namespace maze {

// Removes all that the folder holds, without following links. Returns whether it is now empty.
// Nothing else may be at work in it.
bool empty_folder(const fs::path& folder);

// What a file takes, in whole 4 KiB blocks and at least one, so that it is the same on every file system.
std::uint64_t rounded_size(std::uint64_t bytes);

// The rounded sizes of all that the folder holds. Counting stops past `most`. What cannot be counted,
// because it is unreadable or nested too deeply, counts as more than that.
std::uint64_t folder_size(const fs::path& folder, std::uint64_t most);

inline constexpr std::string_view scratch_prefix = "maze-scratch-";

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
