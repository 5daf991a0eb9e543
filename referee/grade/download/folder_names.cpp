#include "referee/grade/download/folder_names.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <regex>

#include "referee/program/languages.hpp"

namespace maze {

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

bool is_named_after_the_work(const std::string& name) {
  constexpr std::array words{"assignment", "bot",   "build", "cave", "code", "doc",  "game",     "helper",
                             "hw",         "lab",   "lever", "lib",  "maze", "old",  "part",     "project",
                             "robot",      "rover", "sol",   "task", "test", "tile", "treasure", "util"};
  return is_part_of_a_program(name) ||
         std::ranges::any_of(words, [&](const char* word) { return boost::istarts_with(name, word); });
}

}  // namespace maze
