#include "referee/grade/download/folder_names.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <regex>

#include "referee/program/languages.hpp"

namespace maze {
namespace {

constexpr std::array words_of_the_work{"assignment", "bot",    "build", "cave",    "code",     "doc",
                                       "game",       "helper", "hw",    "lab",     "lever",    "lib",
                                       "maze",       "old",    "part",  "project", "robot",    "rover",
                                       "sol",        "task",   "test",  "tile",    "treasure", "util"};

}  // namespace

bool is_section_name(const std::string& name) {
  static const std::regex form(
      R"((section|sect?|period|class|cohort|tutorial|recitation|seminar)([a-z]|[ _.-]?\d.*|[ _.-].+))"
      R"(|((mon|tues|wednes|thurs|fri|satur|sun)day|morning|afternoon|evening)([ _-]?(\d.*|[ap]m))?)",
      std::regex::icase);
  return name.size() < 100 && std::regex_match(name, form);
}

bool is_part_of_a_program(const std::string& name) {
  const std::string stem = fs::path(name).stem();
  return boost::iequals(stem, "main") || stem == "__main__" || name == "src" || name == "include" ||
         is_header(name);
}

bool is_named_as_an_exercise(const std::string& name) {
  std::string stem = fs::path(name).stem();
  stem.erase(stem.find_last_not_of("0123456789_- ") + 1);
  return std::ranges::any_of(words_of_the_work, [&](const char* word) { return boost::iequals(stem, word); });
}

bool is_paperwork(const std::string& name) {
  return boost::istarts_with(name, "readme") || boost::iends_with(name, ".csv") ||
         boost::iends_with(name, ".xlsx");
}

bool is_named_after_the_work(const std::string& name) {
  return is_part_of_a_program(name) || std::ranges::any_of(words_of_the_work, [&](const char* word) {
           return boost::istarts_with(name, word);
         });
}

}  // namespace maze
