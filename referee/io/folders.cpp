#include "referee/io/folders.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <memory>

#include "referee/io/digest.hpp"

namespace maze {
namespace {

// Each level holds a descriptor.
constexpr int deepest_level = 100;

class OpenFolder {
 public:
  OpenFolder(int parent, const char* name)
      : stream_(fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC))) {}
  OpenFolder(const OpenFolder&) = delete;
  OpenFolder& operator=(const OpenFolder&) = delete;
  ~OpenFolder() {
    if (is_open()) closedir(stream_);
  }

  bool is_open() const { return stream_ != nullptr; }
  int descriptor() const { return dirfd(stream_); }

  // Null at the end.
  const char* next_name() {
    while (const dirent* entry = is_open() ? readdir(stream_) : nullptr) {
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") return entry->d_name;
    }
    return nullptr;
  }

 private:
  DIR* stream_;
};

// Moves what lies too deep to `top`, for the next pass. Returns whether anything was removed or moved.
bool remove_entries(OpenFolder& folder, int top, int level) {
  bool has_progressed = false;
  while (const char* name = folder.next_name()) {
    const int parent = folder.descriptor();
    if (unlinkat(parent, name, 0) == 0) {
      has_progressed = true;
    } else if (errno == EISDIR) {
      fchmodat(parent, name, S_IRWXU, 0);
      if (level == deepest_level) {
        has_progressed |= renameat(parent, name, top, random_token().c_str()) == 0;
        continue;
      }
      OpenFolder inner(parent, name);
      has_progressed |= remove_entries(inner, top, level + 1);
      has_progressed |= unlinkat(parent, name, AT_REMOVEDIR) == 0;
    }
  }
  return has_progressed;
}

std::uint64_t size_below(int parent, const char* folder_name, std::uint64_t most, int level) {
  if (level == deepest_level || (faccessat(parent, folder_name, R_OK | X_OK, 0) != 0 && errno == EACCES))
    return most + 1;
  OpenFolder folder(parent, folder_name);
  std::uint64_t total = 0;
  while (const char* name = total <= most ? folder.next_name() : nullptr) {
    struct stat status {};
    if (fstatat(folder.descriptor(), name, &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    total += rounded_size(S_ISREG(status.st_mode) ? status.st_size : 0);
    if (S_ISDIR(status.st_mode)) total += size_below(folder.descriptor(), name, most, level + 1);
  }
  return total;
}

}  // namespace

bool empty_folder(const fs::path& folder) {
  for (bool has_progressed = true; has_progressed;) {
    OpenFolder top(AT_FDCWD, folder.c_str());
    has_progressed = top.is_open() && remove_entries(top, top.descriptor(), 0);
  }
  std::error_code gone;
  return fs::is_empty(folder, gone);
}

std::uint64_t rounded_size(std::uint64_t bytes) {
  constexpr std::uint64_t block = 4096;
  return std::max(block, (bytes + block - 1) / block * block);
}

std::uint64_t folder_size(const fs::path& folder, std::uint64_t most) {
  return size_below(AT_FDCWD, folder.c_str(), most, 0);
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = (fs::absolute(parent) / scratch_prefix).native() + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw_errno("create a folder in " + parent.string());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  if (rmdir(path_.c_str()) != 0 && empty_folder(path_)) rmdir(path_.c_str());
}

}  // namespace maze
