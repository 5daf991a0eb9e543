#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "referee/io/folders.hpp"

namespace maze {

struct CachedBuild {
  fs::path folder;
  std::vector<fs::path> outside_files;  // What the compiler read beside its inputs, such as system headers.
};

// Finished builds by the digest of all that went into them, under ~/.cache/maze-referee. Where that cannot
// be written they last only as long as this object. Threads and processes may share it.
class BuildCache {
 public:
  // Nothing if there is none, or if one of its outside files has changed.
  std::optional<CachedBuild> find(const std::string& key);
  // Moves the build's folder, which must lie under folder(), to its place.
  CachedBuild keep(const std::string& key, const CachedBuild& build);

  const fs::path& folder();
  // Where builds are kept between runs, if the environment names a place.
  static std::optional<fs::path> lasting_folder();

 private:
  fs::path place_of(const std::string& key, const std::vector<fs::path>& outside_files);

  std::once_flag choosing_;
  fs::path folder_;
  std::optional<ScratchFolder> stand_in_;
};

}  // namespace maze
