#include "referee/grade/download/items.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include "referee/grade/download/names.hpp"

namespace maze {
namespace {

class ArchiveReader {
 public:
  ArchiveReader() {
    // libarchive gives names in the encoding of the locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    for (const auto support : {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
      support(get());
    }
  }

  archive* get() const { return archive_.get(); }

  template <typename Status>
  Status require(Status status) const {
    if (status >= 0) return status;
    const char* cause = archive_error_string(get());
    throw BadArchive(cause == nullptr ? "it is damaged" : cause);
  }

  // Even an item that is skipped may have to be unpacked, so `most_bytes` bounds the work.
  void visit_all(const ItemVisitor& visit, std::int64_t most_bytes) const {
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(get(), &entry)) != ARCHIVE_EOF;) {
      if (status != ARCHIVE_WARN) require(status);
      most_bytes -= std::clamp<std::int64_t>(archive_entry_size(entry), 512, std::int64_t{1} << 40);
      if (most_bytes < 0) throw BadArchive("it unpacks to far more than the limit");
      const char* name = archive_entry_pathname(entry);
      const auto type = archive_entry_hardlink(entry) == nullptr ? archive_entry_filetype(entry) : AE_IFLNK;
      const auto kind = type == AE_IFREG   ? Item::Kind::file
                        : type == AE_IFDIR ? Item::Kind::folder
                                           : Item::Kind::other;
      if (name == nullptr) throw BadArchive("a name in it cannot be read");
      if (!visit({name, kind, [this](std::size_t limit) { return read_data(limit); }})) return;
    }
  }

 private:
  std::optional<std::string> read_data(std::size_t limit) const {
    std::string content;
    std::array<char, 1U << 14U> piece{};
    while (const auto count = require(archive_read_data(get(), piece.data(), piece.size()))) {
      content.append(piece.data(), count);
      if (content.size() > limit) return std::nullopt;
    }
    return content;
  }

  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
};

void visit_folder(const fs::path& folder, const fs::path& skipped, const ItemVisitor& visit) {
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const Item item = item_on_disk(*entry, entry->path().lexically_relative(folder));
    const bool is_folder = item.kind == Item::Kind::folder;
    if (is_hidden(entry->path().filename()) ||
        (is_folder && !skipped.empty() && is_same_file(*entry, skipped))) {
      entry.disable_recursion_pending();
      continue;
    }
    if (!item.is_readable) entry.disable_recursion_pending();
    if (!visit(item)) return;
  }
}

}  // namespace

PathParts parts_of(const fs::path& path) {
  PathParts parts;
  for (const fs::path& part : path) {
    if (!part.empty() && part != ".") parts.push_back(part);
  }
  return parts;
}

bool leads_outside(const PathParts& path) {
  return std::ranges::any_of(path,
                             [](const std::string& part) { return part == ".." || part.starts_with('/'); });
}

Item item_on_disk(const fs::path& place, const fs::path& name) {
  const auto status = fs::symlink_status(place);
  const auto kind = fs::is_directory(status)      ? Item::Kind::folder
                    : fs::is_regular_file(status) ? Item::Kind::file
                                                  : Item::Kind::other;
  return {name, kind,
          [place](std::size_t limit) {
            return fs::file_size(place) > limit ? std::nullopt : std::optional(read_file(place, limit));
          },
          kind == Item::Kind::other ||
              access(place.c_str(), kind == Item::Kind::folder ? R_OK | X_OK : R_OK) == 0};
}

void visit_items(const fs::path& container, const fs::path& skipped, const ItemVisitor& visit) {
  if (fs::is_directory(container)) return visit_folder(container, skipped, visit);
  if (!fs::exists(container))
    throw std::invalid_argument("there is no folder or archive " + container.string());
  try {
    const ArchiveReader reader;
    reader.require(archive_read_open_filename(reader.get(), container.c_str(), 1U << 16U));
    reader.visit_all(visit, INT64_MAX);
  } catch (const BadArchive& error) {
    throw std::runtime_error("cannot read " + container.string() + " as an archive; is it whole? " +
                             error.what());
  }
}

void visit_archive_in_memory(std::string_view bytes, const ItemVisitor& visit) {
  const ArchiveReader reader;
  reader.require(archive_read_open_memory(reader.get(), bytes.data(), bytes.size()));
  reader.visit_all(visit, 1024 * mebibyte);
}

}  // namespace maze
