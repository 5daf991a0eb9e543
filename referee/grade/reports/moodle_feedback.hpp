#pragma once

#include <map>

#include "referee/grade/graded.hpp"

namespace maze {

// The archive for Moodle's "Upload multiple feedback files in a zip", which goes by participants' ids.
class MoodleFeedback {
 public:
  // Only for a download from Moodle, and only where it is clear whom the page is for.
  void add(const Graded& graded, const std::string& page);

  bool is_empty() const { return pages_.empty(); }
  // Names that may be a team's. Without a worksheet, a team's id would lead to some unrelated participant.
  const std::vector<std::string>& left_out() const { return left_out_; }
  std::string zip() const;

 private:
  std::map<std::string, std::string> pages_;  // By their paths.
  std::vector<std::string> left_out_;
};

}  // namespace maze
