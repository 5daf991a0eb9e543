#pragma once

#include <set>

#include "referee/grade/download/submission.hpp"

namespace maze {

struct Download {
  fs::path path;
  fs::path skipped{};  // A folder in it that is not part of it.
  std::optional<DownloadLayout> layout{};
  std::set<std::string> known_ids{};  // Of students, from an earlier run or the gradebook.
  std::string main_pattern{};
};

// Unpacks each student's work under `staging`. There is at least one, and all have one layout.
std::vector<Submission> collect(const Download& download, const fs::path& staging);

}  // namespace maze
