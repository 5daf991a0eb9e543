#include "referee/grade/submissions.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "referee/grade/names.hpp"
#include "referee/grade/unpacker.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

struct Listed {
  PathParts parts;
  bool is_folder;

  HandIn hand_in(std::size_t depth) const {
    return read_hand_in(parts[depth], is_folder || parts.size() > depth + 1);
  }
};

Listed list(const Item& item) { return {parts_of(item.path), item.kind == Item::Kind::folder}; }

// A download often sits inside one folder, which is then no student's. An archive of one folder with several
// things in it is taken for that too, unless one of them is plainly a main program.
bool has_wrapper(const std::vector<Listed>& items, std::size_t depth, bool is_archive) {
  std::set<std::string> tops;
  std::set<std::string> children;
  bool holds_hand_ins = false;
  bool holds_main = false;
  for (const Listed& item : items) {
    if (item.parts.size() <= depth) continue;
    if (item.hand_in(depth).is_from_course_site) return false;
    tops.insert(item.parts[depth]);
    if (item.parts.size() == depth + 1) continue;
    children.insert(item.parts[depth + 1]);
    holds_hand_ins |= item.hand_in(depth + 1).is_from_course_site;
    holds_main |= item.parts[depth + 1].starts_with("main.") || item.parts[depth + 1].starts_with("Main.");
  }
  return tops.size() == 1 &&
         (holds_hand_ins || (is_archive && depth == 0 && children.size() > 1 && !holds_main));
}

}  // namespace

std::string Submission::fingerprint() const {
  Digest digest;
  digest.add(name).add(problem);
  for (const auto& [path, content] : digests) digest.add(path.native()).add(content);
  for (const std::string& note : notes) digest.add(note);
  return digest.hex();
}

std::vector<Submission> collect_class(const fs::path& download, const fs::path& staging,
                                      const fs::path& skipped) {
  std::vector<Listed> items;
  visit_items(download, skipped, [&](const Item& item) {
    if (Listed listed = list(item); !is_ignored(listed.parts) && !leads_outside(listed.parts))
      items.push_back(std::move(listed));
    return true;
  });
  std::size_t depth = 0;
  while (has_wrapper(items, depth, !fs::is_directory(download))) ++depth;
  std::map<std::pair<std::string, std::string>, std::uint64_t> latest_upload;
  for (const Listed& item : items) {
    if (item.parts.size() <= depth) continue;
    const HandIn hand_in = item.hand_in(depth);
    auto& latest = latest_upload[{hand_in.id, hand_in.file}];
    latest = std::max(latest, hand_in.upload);
  }

  std::map<std::string, Unpacker> students;
  visit_items(download, skipped, [&](const Item& item) {
    const Listed listed = list(item);
    const auto top = listed.parts.begin() + static_cast<int>(std::min(depth + 1, listed.parts.size()));
    if (leads_outside({listed.parts.begin(), top})) {
      spdlog::warn("skipping {}, whose path leads out of the archive", excerpt(item.path.native()));
      return true;
    }
    if (listed.parts.size() <= depth || is_ignored({listed.parts.begin(), top})) return true;

    const HandIn hand_in = listed.hand_in(depth);
    const fs::path folder = staging / std::to_string(students.size());
    Unpacker& student =
        students.try_emplace(hand_in.id, Submission{hand_in.id, hand_in.name, false, folder}).first->second;
    if (hand_in.is_late) student.mark_late();
    PathParts path(top, listed.parts.end());
    if (!hand_in.file.empty()) path.insert(path.begin(), hand_in.file);
    if (hand_in.upload < latest_upload[{hand_in.id, hand_in.file}]) {
      student.note("an earlier upload of " + excerpt(hand_in.file) + " was left out");
    } else {
      student.add(path, item);
    }
    return true;
  });

  std::vector<Submission> submissions;
  submissions.reserve(students.size());
  for (auto& [id, student] : students) submissions.push_back(std::move(student).finish());
  if (submissions.empty()) throw std::runtime_error("there are no submissions in " + download.string());
  std::ranges::stable_sort(submissions, {}, &Submission::name);
  return submissions;
}

Submission collect_one(const fs::path& path, const fs::path& staging, const fs::path& skipped) {
  Unpacker student({"submission", "Your submission", false, staging / "0"});
  if (fs::is_regular_file(path)) {
    const auto read = [&](std::size_t limit) {
      return fs::file_size(path) > limit ? std::nullopt : std::optional(read_file(path, limit));
    };
    student.add({path.filename()}, {path, Item::Kind::file, read});
  } else {
    visit_items(path, skipped, [&](const Item& item) { return student.add(parts_of(item.path), item); });
  }
  return std::move(student).finish();
}

}  // namespace maze
