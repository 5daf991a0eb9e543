#pragma once

#include <map>

#include "referee/grade/download/submission.hpp"

namespace maze {

// The archive for Moodle's "Upload multiple feedback files in a zip". Its folders are named as in the
// download, since it depends on Moodle's version whether a team goes by its group's id or by its members'.
class MoodleFeedback {
 public:
  // Only for a download from Moodle.
  void add(const Submission& submission, const std::string& page);

  bool is_empty() const { return pages_.empty(); }
  std::string zip() const;

 private:
  std::map<std::string, std::string> pages_;  // By their paths.
};

}  // namespace maze
