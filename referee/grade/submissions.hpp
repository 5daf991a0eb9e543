#pragma once

#include <map>
#include <vector>

#include "referee/io/files.hpp"

namespace maze {

inline constexpr std::size_t max_submission_bytes = 64 * mebibyte;

// What one student or team handed in, unpacked into a folder of its own.
struct Submission {
  std::string id;
  std::string name;
  bool is_late = false;
  fs::path folder{};
  std::map<fs::path, std::string> digests{};  // Of each file.
  std::vector<std::string> notes{};           // On what was left out.

  std::string problem{};  // Why it cannot be run. If this is empty, the grader sets the next two.
  std::string language{};
  fs::path entry{};
  std::string code_digest{};  // The same for the same code, whatever the files are called.

  // Changes with anything that could change its mark or its feedback.
  std::string fingerprint() const;
};

// Sorts a download into submissions under `staging`, in order of name. `skipped` is not part of it.
std::vector<Submission> collect_class(const fs::path& download, const fs::path& staging,
                                      const fs::path& skipped);

// Takes a whole file, folder or archive as one submission.
Submission collect_one(const fs::path& path, const fs::path& staging, const fs::path& skipped);

}  // namespace maze
