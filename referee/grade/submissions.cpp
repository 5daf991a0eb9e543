#include "referee/grade/submissions.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "referee/grade/download_index.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"

namespace maze {

std::string Submission::fingerprint() const {
  Digest digest;
  digest.add(name).add(problem);
  for (const auto& [path, content] : digests) digest.add(path.native()).add(content);
  for (const std::string& note : notes) digest.add(note);
  return digest.hex();
}

std::vector<Submission> collect_class(const fs::path& download, const fs::path& staging,
                                      const fs::path& skipped) {
  const DownloadIndex index(download, skipped);

  std::map<std::string, Unpacker> students;
  visit_items(download, skipped, [&](const Item& item) {
    const PathParts path = parts_of(item.path);
    const auto place = index.place_of(path);
    if (!place && leads_outside(path))
      spdlog::warn("skipping {}, whose path leads out of the archive", excerpt(item.path.native()));
    if (!place) return true;

    const HandIn& hand_in = place->hand_in;
    const fs::path folder = staging / std::to_string(students.size());
    Unpacker& student =
        students.try_emplace(hand_in.id, Submission{hand_in.id, hand_in.name, false, folder}).first->second;
    if (hand_in.is_late) student.mark_late();
    if (index.is_superseded(hand_in)) {
      student.note("an earlier upload of " + excerpt(hand_in.file) + " was left out");
    } else {
      student.add(place->inside, item);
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
    student.add({path.filename()}, item_on_disk(fs::canonical(path), path.filename()));
  } else {
    visit_items(path, skipped, [&](const Item& item) { return student.add(parts_of(item.path), item); });
  }
  return std::move(student).finish();
}

}  // namespace maze
