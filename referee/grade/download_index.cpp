#include "referee/grade/download_index.hpp"

#include <algorithm>
#include <set>

#include "referee/program/languages.hpp"

namespace maze {

DownloadIndex::DownloadIndex(const fs::path& download, const fs::path& skipped) {
  visit_items(download, skipped, [this](const Item& item) {
    add(item);
    return true;
  });

  std::map<std::string, std::set<std::string>> names_of_id;
  for (std::vector<PathParts> levels{{}}; !levels.empty();) {
    const PathParts level = std::move(levels.back());
    levels.pop_back();
    for (const auto& [name, is_folder] : children_[level]) {
      PathParts path = level;
      path.push_back(name);
      if (is_folder && is_wrapper(path, !fs::is_directory(download))) {
        levels.push_back(path);
      } else {
        const HandIn& hand_in = hand_ins_[path] = read_hand_in(name, is_folder);
        names_of_id[hand_in.id].insert(hand_in.name);
      }
    }
  }
  for (auto& [path, hand_in] : hand_ins_) {
    // As in ann_2026_10_robot.py and bob_2026_11_robot.py.
    if (names_of_id[hand_in.id].size() > 1)
      hand_in = plain_hand_in(path.back(), children_[{path.begin(), path.end() - 1}][path.back()]);
    auto& latest = latest_upload_[{hand_in.id, hand_in.file}];
    latest = std::max(latest, hand_in.upload);
  }
}

void DownloadIndex::add(const Item& item) {
  constexpr std::size_t deepest = 8;  // Hand-ins lie no deeper.
  const PathParts path = parts_of(item.path);
  PathParts folder;
  for (const std::string& name : path) {
    if (leads_outside({name}) || is_clutter(name) || folder.size() == deepest) break;
    children_[folder][name] |= item.kind == Item::Kind::folder || folder.size() + 1 < path.size();
    folder.push_back(name);
  }
}

// A folder is no student's if it holds hand-ins from a course site. Nor is one that has all the work in the
// download, unless it looks like a single program.
bool DownloadIndex::is_wrapper(const PathParts& folder, bool is_archive) {
  const auto is_from_site = [](const auto& entry) {
    return read_hand_in(entry.first, entry.second).is_from_course_site;
  };
  const auto is_code = [](const auto& entry) { return language_of(entry.first) != nullptr; };
  const auto is_work = [&](const auto& entry) {
    return entry.second || is_code(entry) || !archive_stem(entry.first).empty();
  };
  const auto is_program_part = [](const auto& entry) {
    const std::string stem = fs::path(entry.first).stem();
    return stem == "main" || stem == "Main" || stem == "src" || is_header(entry.first);
  };
  const auto& inside = children_[folder];
  if (inside.empty() || is_from_site(std::pair(folder.back(), true))) return false;
  if (std::ranges::all_of(inside, is_from_site)) return true;
  const auto& beside = children_[{folder.begin(), folder.end() - 1}];
  if (std::ranges::any_of(beside,
                          [&](const auto& entry) { return entry.first != folder.back() && is_work(entry); }))
    return false;
  return std::ranges::any_of(inside, is_from_site) ||
         (std::ranges::count_if(inside, is_work) > 1 && std::ranges::none_of(inside, is_program_part) &&
          (is_archive || std::ranges::none_of(inside, is_code)));
}

std::optional<DownloadIndex::Place> DownloadIndex::place_of(const PathParts& path) const {
  for (auto end = path.begin(); end != path.end();) {
    const auto found = hand_ins_.find({path.begin(), ++end});
    if (found == hand_ins_.end()) continue;
    Place place{found->second, {end, path.end()}};
    if (!place.hand_in.file.empty()) place.inside.insert(place.inside.begin(), place.hand_in.file);
    return place;
  }
  return std::nullopt;
}

bool DownloadIndex::is_superseded(const HandIn& hand_in) const {
  return hand_in.upload < latest_upload_.at({hand_in.id, hand_in.file});
}

}  // namespace maze
