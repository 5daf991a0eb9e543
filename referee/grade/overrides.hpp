#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace maze {

// The instructor's own word on one submission.
struct Override {
  std::string main_file{};
  std::optional<double> grade{};  // From 0 to 100.
  std::string note{};
};

inline constexpr std::string_view blank_overrides = "id,main,grade,note\n";

// By id. Throws std::runtime_error with the line and the cause.
std::map<std::string, Override> parse_overrides(std::string_view bytes);

}  // namespace maze
