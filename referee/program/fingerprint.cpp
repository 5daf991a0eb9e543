#include "referee/program/fingerprint.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "referee/io/digest.hpp"
#include "referee/io/folders.hpp"

namespace maze {
namespace {

constexpr std::size_t most_hashed_bytes = 256 * mebibyte;

std::set<fs::path> files_under(const fs::path& top, const std::vector<fs::path>& skipped) {
  if (!fs::is_directory(top)) return {top};
  std::set<fs::path> files;
  std::error_code unreadable;
  fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied, unreadable);
  for (; entry != fs::recursive_directory_iterator(); entry.increment(unreadable)) {
    const std::string name = entry->path().filename();
    const bool is_transient = name == ".git" || name == "__pycache__" || name.starts_with(scratch_prefix);
    if (is_transient || std::ranges::count(skipped, entry->path()) != 0) {
      entry.disable_recursion_pending();
    } else if (is_file(entry->path())) {
      files.insert(entry->path());
    }
  }
  return files;
}

}  // namespace

std::string stamp_of(const fs::path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return fmt::format("{} {} {}.{}", file.native(), status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

std::string digest_of_words(std::span<const std::string> words) {
  Digest digest;
  for (const std::string& word : words) {
    if (!is_file(word)) {
      digest.add(word);
    } else {
      digest.add(fs::file_size(word) <= most_hashed_bytes ? read_file(word, most_hashed_bytes)
                                                          : stamp_of(word));
    }
  }
  return digest.hex();
}

std::string digest_of_files(std::span<const fs::path> paths, const std::vector<fs::path>& skipped) {
  const std::vector<fs::path> skipped_paths = canonical_paths(skipped);
  Digest digest;
  std::uint64_t bytes = 0;
  for (const fs::path& top : canonical_paths(paths)) {
    for (const fs::path& file : files_under(top, skipped_paths)) {
      const bool is_readable = is_file(file) && access(file.c_str(), R_OK) == 0;
      bytes += is_readable ? fs::file_size(file) : 0;
      digest.add(file.lexically_relative(top).native());
      digest.add(is_readable && bytes <= most_hashed_bytes ? read_file(file, most_hashed_bytes)
                                                           : stamp_of(file));
    }
  }
  return digest.hex();
}

}  // namespace maze
