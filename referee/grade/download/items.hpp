// Folders and archives as one kind of thing: a series of items.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>

#include "referee/io/files.hpp"

namespace maze {

// The names in a path, without any that are empty or a dot.
using PathParts = std::vector<std::string>;
PathParts parts_of(const fs::path& path);
bool leads_outside(const PathParts& path);

class BadArchive : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Item {
  enum class Kind : std::uint8_t { file, folder, other };

  fs::path path;  // As the container gives it, so it may lead anywhere.
  Kind kind;
  // The content, or nothing if that is longer than the limit. Valid during the visit only.
  std::function<std::optional<std::string>(std::size_t limit)> read;
  bool is_readable = true;
};

// A file, folder or link on the disk, which its container calls `name`.
Item item_on_disk(const fs::path& place, const fs::path& name);

// Returns whether to go on.
using ItemVisitor = std::function<bool(const Item&)>;

// Visits a folder, without following links or entering clutter or `skipped`, or else an archive.
void visit_items(const fs::path& container, const fs::path& skipped, const ItemVisitor& visit);
void visit_archive_in_memory(std::string_view bytes, const ItemVisitor& visit);

}  // namespace maze
