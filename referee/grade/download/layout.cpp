#include "referee/grade/download/layout.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace maze {
namespace {

struct LayoutWords {
  std::string_view name;
  std::string_view description;
};

// In the order of the enumeration.
constexpr auto layout_words = std::to_array<LayoutWords>({
    {"canvas", "a download from Canvas"},
    {"moodle", "a download from Moodle"},
    {"blackboard", "a download from Blackboard"},
    {"brightspace", "a download from Brightspace"},
    {"folders", "a folder for each student"},
    {"files", "a file for each student"},
    {"sections", "a folder for each section, with a file or folder for each student"},
    {"single", "one student's work"},
});

}  // namespace

std::string_view name_of(DownloadLayout layout) {
  return layout_words.at(static_cast<std::size_t>(layout)).name;
}

std::string_view describe(DownloadLayout layout) {
  return layout_words.at(static_cast<std::size_t>(layout)).description;
}

std::string announce(DownloadLayout layout) {
  return fmt::format("Layout: {}, that is {} (--layout chooses another)", name_of(layout), describe(layout));
}

DownloadLayout layout_named(std::string_view name) {
  std::string names;
  for (std::size_t i = 0; i < layout_words.size(); ++i) {
    if (layout_words.at(i).name == name) return static_cast<DownloadLayout>(i);
    names.append(i == 0 ? "one of " : ", ").append(layout_words.at(i).name);
  }
  throw std::invalid_argument(names);
}

}  // namespace maze
