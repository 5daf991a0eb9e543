#pragma once

#include <map>
#include <vector>

#include "referee/grade/download/layout.hpp"
#include "referee/io/files.hpp"

namespace maze {

inline constexpr std::size_t max_submission_bytes = 64 * mebibyte;

// What one student or team handed in, unpacked into a folder of its own.
struct Submission {
  std::string id;
  std::string name;
  DownloadLayout layout = DownloadLayout::single;
  bool is_late = false;
  fs::path folder{};
  std::map<fs::path, std::string> digests{};  // Of each file.
  std::vector<std::string> notes{};           // On what was left out.
  std::string code_digest{};                  // The same for the same code, whatever the files are called.

  std::string section{};  // Where it lay in a section's folder, and its id does not say so.
  std::string problem{};  // Why it cannot be run, by its own fault.
  std::string error{};    // Why this machine could not judge it. Then it has no grade.
};

}  // namespace maze
