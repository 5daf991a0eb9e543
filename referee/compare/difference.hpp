#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maze {

// The first line in which a program's output is not what was expected. Nothing stands for the end of a text.
struct Difference {
  struct Line {
    std::string_view text;
    std::size_t column;  // Where it begins to differ.
  };

  std::string place;  // Such as "on line 3".
  std::optional<Line> expected;
  std::optional<Line> got;

  // Safe to print.
  std::string explain() const;
};

}  // namespace maze
