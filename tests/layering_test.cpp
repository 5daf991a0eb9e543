#include <map>

#include "tests/support/support.hpp"

namespace maze::test {
namespace {

std::string layer_of(const fs::path& relative) {
  auto part = relative.begin();
  if (relative == "referee/main.cpp") return "main";
  return *part == "referee" ? *++part : *part;
}

void for_each_source_line(const std::function<void(const fs::path&, const std::string&)>& visit) {
  for (const char* top : {"bot", "mazes", "protocol", "referee"}) {
    for (const auto& file : fs::recursive_directory_iterator(source_path(top))) {
      if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
      for (const std::string& line : lines_of(slurp(file)))
        visit(file.path().lexically_relative(MAZE_SOURCE), line);
    }
  }
}

TEST(Layering, IncludesFollowTheArrows) {
  const std::multimap<std::string, std::string> arrows{
      {"protocol", "mazes"}, {"bot", "protocol"},  {"io", "protocol"},    {"core", "io"},
      {"games", "core"},     {"process", "io"},    {"match", "core"},     {"match", "process"},
      {"program", "match"},  {"sweep", "match"},   {"render", "core"},    {"grade", "sweep"},
      {"grade", "program"},  {"grade", "render"},  {"contest", "grade"},  {"main", "games"},
      {"main", "cli"},       {"cli", "grade"},     {"cli", "contest"},    {"compare", "io"},
      {"games", "compare"},  {"match", "compare"}, {"exercise", "sweep"}, {"exercise", "program"},
      {"cli", "exercise"}};
  const std::function<bool(const std::string&, const std::string&)> may_use = [&](const auto& user,
                                                                                  const auto& used) {
    const auto [first, last] = arrows.equal_range(user);
    return user == used ||
           std::any_of(first, last, [&](const auto& arrow) { return may_use(arrow.second, used); });
  };
  int includes = 0;
  for_each_source_line([&](const fs::path& file, const std::string& line) {
    if (!line.starts_with("#include \"") || line.find("embedded/") != std::string::npos) return;
    ++includes;
    EXPECT_TRUE(may_use(layer_of(file), layer_of(line.substr(line.find('"') + 1)))) << file << ": " << line;
  });
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace maze::test
