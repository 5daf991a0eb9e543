#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace maze {

// How a download tells whose work is whose.
enum class DownloadLayout : std::uint8_t {
  canvas,
  moodle,
  blackboard,
  brightspace,
  folders,
  files,
  sections,
  single
};

inline constexpr std::array course_sites{DownloadLayout::moodle, DownloadLayout::blackboard,
                                         DownloadLayout::brightspace, DownloadLayout::canvas};

// As --layout takes it.
std::string_view name_of(DownloadLayout layout);
std::string_view describe(DownloadLayout layout);
// A line that tells the instructor how their download was read.
std::string announce(DownloadLayout layout);
// Throws std::invalid_argument with the list of names.
DownloadLayout layout_named(std::string_view name);

}  // namespace maze
