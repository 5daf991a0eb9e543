#include "referee/io/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

namespace maze {

std::string read_file(const fs::path& path, std::size_t limit) {
  const std::string action = "read " + path.string();
  const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), action));
  struct stat status {};
  checked(fstat(file.get(), &status), action);

  std::string content;
  std::size_t filled = 0;
  for (auto known = static_cast<std::size_t>(status.st_size); known <= limit; known = filled) {
    if (filled == content.size()) content.resize(std::max({known + 1, 2 * filled, std::size_t{512}}));
    const auto count = checked(read(file.get(), &content[filled], content.size() - filled), action);
    filled += count;
    if (count == 0) {
      content.resize(filled);
      return content;
    }
  }
  throw std::runtime_error(
      fmt::format("{} is larger than the limit of {} MiB", path.string(), limit / mebibyte));
}

std::string read_start(const fs::path& path, std::size_t most) {
  const std::string action = "read " + path.string();
  const Descriptor file(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), action));
  std::string start(most, '\0');
  start.resize(checked(read(file.get(), start.data(), most), action));
  return start;
}

void write_all(int descriptor, std::string_view content, std::string_view name) {
  while (!content.empty()) {
    const auto count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) throw_errno(fmt::format("write {}", name));
    content.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

void write_file(const fs::path& path, std::string_view content) {
  const std::string action = "write " + path.string();
  std::error_code ignored;  // Opening the file reports what matters.
  fs::create_directories(path.parent_path(), ignored);

  // Renaming over a device, a pipe or a link would destroy it instead of writing to it.
  const auto status = fs::symlink_status(path, ignored);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  const fs::path draft = in_place ? path : path.parent_path() / fmt::format(".maze-{}.part", gettid());
  const Descriptor file(checked(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), action));
  try {
    write_all(file.get(), content, path.string());
    if (!in_place) checked(rename(draft.c_str(), path.c_str()), action);
  } catch (...) {
    if (!in_place) fs::remove(draft, ignored);
    throw;
  }
}

void update_file(const fs::path& path, std::string_view content) {
  if (!is_file(path) || read_start(path, content.size() + 1) != content) write_file(path, content);
}

bool is_same_file(const fs::path& first, const fs::path& second) {
  std::error_code ignored;  // A path that cannot be resolved equals no other.
  const fs::path resolved = fs::weakly_canonical(fs::absolute(first), ignored);
  return fs::equivalent(first, second, ignored) ||
         (!resolved.empty() && resolved == fs::weakly_canonical(fs::absolute(second), ignored));
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool is_within_any(const fs::path& path, std::span<const fs::path> folders) {
  return std::ranges::any_of(folders, [&](const fs::path& folder) { return is_within(path, folder); });
}

bool is_file(const fs::path& path) {
  std::error_code not_a_path;
  return fs::is_regular_file(path, not_a_path);
}

std::vector<fs::path> canonical_paths(std::span<const fs::path> paths) {
  std::vector<fs::path> found;
  for (const fs::path& path : paths) {
    std::error_code missing;
    if (fs::path real = fs::canonical(path, missing); !missing) found.push_back(std::move(real));
  }
  return found;
}

Descriptor lock_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw std::system_error(error, "cannot create the folder " + folder.string());
  Descriptor lock(
      checked(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + folder.string()));
  // A run that was just killed may take a moment to let go.
  for (int attempt = 0; flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++attempt) {
    if (attempt == 50) throw std::runtime_error(folder.string() + " is in use by another run");
    usleep(10'000);
  }
  return lock;
}

fs::path normal_path(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace maze
