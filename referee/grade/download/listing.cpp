#include "referee/grade/download/listing.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "referee/grade/download/names.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"
#include "referee/program/outline.hpp"

namespace maze {

bool Listing::Entry::is_code() const {
  return !is_folder && (language_of(name()) != nullptr || is_header(name()));
}

bool Listing::Entry::is_work() const { return is_folder || is_code() || !archive_stem(name()).empty(); }

Listing::Listing(fs::path download, fs::path skipped)
    : download_(std::move(download)), skipped_(std::move(skipped)) {
  visit_items(download_, skipped_, [this](const Item& item) {
    add(item);
    return true;
  });
}

void Listing::add(const Item& item) {
  constexpr std::size_t deepest = 12;  // Hand-ins lie no deeper.
  const PathParts path = parts_of(item.path);
  if (leads_outside(path))
    spdlog::warn("skipping {}, whose path leads out of the archive", excerpt(item.path.native()));
  PathParts folder;
  for (const std::string& name : path) {
    if (leads_outside({name}) || is_hidden(name) || folder.size() == deepest) break;
    children_[folder][name] |= item.kind == Item::Kind::folder || folder.size() + 1 < path.size();
    folder.push_back(name);
  }
}

Listing::Entries Listing::entries_in(const PathParts& folder) const {
  Entries entries;
  if (!children_.contains(folder)) return entries;
  for (const auto& [name, is_folder] : children_.at(folder)) {
    entries.push_back({folder, is_folder});
    entries.back().path.push_back(name);
  }
  return entries;
}

Listing::Entries Listing::work_in(const PathParts& folder) const {
  Entries entries = entries_in(folder);
  std::erase_if(entries, std::not_fn(&Entry::is_work));
  return entries;
}

std::string Listing::imported_script(const PathParts& folder) const {
  std::map<std::string, std::string> file_of_stem;
  std::set<PathParts> scripts;
  for (const Entry& entry : entries_in(folder)) {
    if (!entry.is_code()) continue;
    file_of_stem[fs::path(entry.name()).stem()] = entry.name();
    scripts.insert(entry.path);
  }
  if (scripts.size() < 2) return "";

  std::set<std::string> imported;
  visit_items(download_, skipped_, [&](const Item& item) {
    if (item.kind != Item::Kind::file || !item.is_readable || !scripts.contains(parts_of(item.path)))
      return true;
    for (const std::string& name : imported_names(from_wide_text(item.read(mebibyte).value_or("")))) {
      if (file_of_stem.contains(name) && name != item.path.stem()) imported.insert(file_of_stem[name]);
    }
    return true;
  });
  return imported.empty() ? "" : *imported.begin();
}

}  // namespace maze
