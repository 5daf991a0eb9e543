#include "referee/program/build_cache.hpp"

#include <unistd.h>
#include <fstream>

#include "referee/io/digest.hpp"
#include "referee/program/fingerprint.hpp"

namespace maze {

std::optional<fs::path> BuildCache::lasting_folder() {
  for (const auto& [variable, below] :
       {std::pair{"XDG_CACHE_HOME", "maze-referee"}, {"HOME", ".cache/maze-referee"}}) {
    const char* base = std::getenv(variable);
    std::error_code missing;
    const bool may_be_new = std::string_view(variable) != "HOME";
    if (base != nullptr && *base == '/' && (may_be_new || fs::exists(base, missing)))
      return fs::path(base) / below;
  }
  return std::nullopt;
}

const fs::path& BuildCache::folder() {
  std::call_once(choosing_, [this] {
    folder_ = lasting_folder().value_or("");
    std::error_code ignored;
    if (fs::create_directories(folder_, ignored)) fs::permissions(folder_, fs::perms::owner_all, ignored);
    if (access(folder_.c_str(), W_OK | X_OK) != 0) folder_ = stand_in_.emplace().path();
  });
  return folder_;
}

fs::path BuildCache::place_of(const std::string& key, const std::vector<fs::path>& outside_files) {
  Digest digest;
  digest.add(key);
  for (const fs::path& file : outside_files) digest.add(stamp_of(file));
  return folder() / digest.hex();
}

// KEY.list names the outside files of the latest build with that key, one a line.
std::optional<CachedBuild> BuildCache::find(const std::string& key) {
  CachedBuild build;
  std::ifstream list(folder() / (key + ".list"));
  for (std::string line; std::getline(list, line);) build.outside_files.emplace_back(line);
  build.folder = place_of(key, build.outside_files);
  return fs::exists(build.folder) ? std::optional(build) : std::nullopt;
}

CachedBuild BuildCache::keep(const std::string& key, const CachedBuild& build) {
  std::string list;
  for (const fs::path& file : build.outside_files) list += file.native() + '\n';
  if (!list.empty()) write_file(folder() / (key + ".list"), list);

  const fs::path place = place_of(key, build.outside_files);
  std::error_code error;
  fs::rename(build.folder, place, error);
  // Someone else may have finished the same build first.
  if (!fs::exists(place)) throw std::system_error(error, "cannot keep a build in " + folder().string());
  return {place, build.outside_files};
}

}  // namespace maze
