#pragma once

#include <ostream>
#include <string_view>

namespace maze {

// Writes a match's conversation as it happens, with a sign before each line for who said it.
class Transcript {
 public:
  enum class Voice : char { referee = '<', bot = '>', bot_stderr = '!', remark = '#' };

  explicit Transcript(std::ostream& out) : out_(out) {}

  // The text may begin and end in the middle of a line.
  void add(Voice voice, std::string_view text);
  void end_line();

 private:
  std::ostream& out_;
  Voice voice_ = Voice::remark;
  bool is_mid_line_ = false;
  std::size_t bytes_ = 0;
};

}  // namespace maze
