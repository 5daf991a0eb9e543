#include "referee/program/build_cache.hpp"

#include <unistd.h>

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

std::optional<fs::path> BuildCache::find_or_build(const std::string& key,
                                                  const std::function<bool(const fs::path&)>& build) {
  fs::path kept = folder() / key;
  if (fs::exists(kept)) return kept;
  const ScratchFolder site(folder());
  fs::create_directory(site.path() / "out");
  if (!build(site.path())) return std::nullopt;
  std::error_code error;
  fs::rename(site.path() / "out", kept, error);
  // Someone else may have finished the same build first.
  if (!fs::exists(kept)) throw std::system_error(error, "cannot keep a build in " + folder().string());
  return kept;
}

}  // namespace maze
