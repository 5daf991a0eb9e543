#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "referee/io/files.hpp"

namespace maze {

// Finished builds by the digest of all that went into them, under ~/.cache/maze-referee. Where that cannot
// be written they last only as long as this object. Threads and processes may share it.
class BuildCache {
 public:
  // `build` gets an empty folder, fills its subfolder `out`, and returns whether that worked.
  std::optional<fs::path> find_or_build(const std::string& key,
                                        const std::function<bool(const fs::path&)>& build);

  // Where builds are kept between runs, if the environment names a place.
  static std::optional<fs::path> lasting_folder();

 private:
  const fs::path& folder();

  std::once_flag choosing_;
  fs::path folder_;
  std::optional<ScratchFolder> stand_in_;
};

}  // namespace maze
