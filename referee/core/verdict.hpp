#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace maze {

enum class Verdict : std::uint8_t {
  solved,
  // Faults in what a bot said.
  suboptimal,
  wrong_answer,
  out_of_battery,
  trapped,
  wall,
  bad_output,
  unfinished,
  // Faults in how it ran.
  crash,
  timeout,
  stalled,
  memory_limit,
  process_limit,
  output_limit,
  // It never ran.
  build_error,
  rejected,
};

inline constexpr std::array<std::string_view, 16> verdict_names{
    "solved",        "suboptimal",   "wrong-answer", "out-of-battery", "trapped", "wall",
    "bad-output",    "unfinished",   "crash",        "timeout",        "stalled", "memory-limit",
    "process-limit", "output-limit", "build-error",  "rejected"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}

constexpr std::optional<Verdict> verdict_named(std::string_view name) {
  const auto* found = std::ranges::find(verdict_names, name);
  if (found == verdict_names.end()) return std::nullopt;
  return Verdict(found - verdict_names.begin());
}

constexpr bool is_about_running(Verdict verdict) { return verdict >= Verdict::crash; }

}  // namespace maze
