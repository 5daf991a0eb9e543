#include "referee/program/outline.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>
#include <utility>
#include <vector>

#include "referee/io/text.hpp"

namespace maze {
namespace {

bool is_name_part(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) > 127;
}

std::size_t length_through(std::string_view code, std::string_view closing, std::size_t from) {
  const auto end = code.find(closing, from);
  return end == std::string_view::npos ? code.size() : end + closing.size();
}

std::size_t quoted_length(std::string_view code) {
  std::size_t i = 1;
  while (i < code.size() && code[i] != code.front() && code[i] != '\n') i += code[i] == '\\' ? 2 : 1;
  return std::min(i + 1, code.size());
}

// Names and single punctuation marks.
std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  code = without_bom(code);
  while (!code.empty()) {
    std::size_t length = 1;
    if (code.starts_with("//")) {
      length = length_through(code, "\n", 2);
    } else if (code.starts_with("/*")) {
      length = length_through(code, "*/", 2);
    } else if (code.starts_with(R"(""")")) {
      length = length_through(code, R"(""")", 3);
    } else if (code.front() == '"' || code.front() == '\'') {
      length = quoted_length(code);
    } else if (std::isspace(static_cast<unsigned char>(code.front())) == 0) {
      if (is_name_part(code.front())) length = std::ranges::find_if_not(code, is_name_part) - code.begin();
      tokens.push_back(code.substr(0, length));
    }
    code.remove_prefix(length);
  }
  return tokens;
}

bool declares_type(std::string_view token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

template <typename Visit>
void for_each_line(std::string_view text, Visit visit) {
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) visit(line);
}

}  // namespace

JavaOutline outline_java(std::string_view code) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  JavaOutline found;
  int depth = 0;
  bool is_public = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == "package" && i == 0) {
      while (++i < tokens.size() && tokens[i] != ";") found.package += tokens[i];
    } else if (token == "{" || token == "}") {
      depth += token == "{" ? 1 : -1;
    } else if (token == "public" && depth == 0) {
      is_public = true;
    } else if (is_public && declares_type(token) && tokens[i - 1] != "." &&
               is_name_part(tokens[i + 1].front())) {
      found.public_class = tokens[i + 1];
      break;
    }
  }
  return found;
}

bool mentions_main(std::string_view code) {
  bool has_main = false;
  for_each_line(code, [&](const std::string& line) {
    if (!contains(line, "main")) return;
    constexpr std::array<std::string_view, 2> call{"main", "("};
    const std::vector<std::string_view> tokens = tokens_of(line);
    has_main |= std::search(tokens.begin(), tokens.end(), call.begin(), call.end()) != tokens.end();
  });
  return has_main;
}

std::string_view included_path(std::string_view line) {
  const auto begin = line.find('"', line.find("include")) + 1;
  if (begin == 0) return {};
  const std::vector<std::string_view> tokens = tokens_of(line);
  const bool is_directive = tokens.size() >= 2 && tokens[0] == "#" && tokens[1] == "include";
  if (!is_directive && !contains(line, "include_str!") && !contains(line, "include_bytes!")) return {};
  return line.substr(begin, line.find('"', begin) - begin);
}

std::set<std::string> included_files(std::string_view code) {
  std::set<std::string> names;
  for_each_line(code, [&](const std::string& line) {
    const std::string_view path = included_path(line);
    if (!path.empty()) names.emplace(path.substr(path.find_last_of("/\\") + 1));
  });
  return names;
}

std::set<std::string> imported_names(std::string_view script) {
  std::set<std::string> names;
  for_each_line(script, [&](std::string line) {
    line.erase(std::min({line.find('#'), line.find("//"), line.size()}));
    const auto has = [&](const char* text) { return line.find(text) != std::string::npos; };
    const auto tokens = tokens_of(line);
    const std::string_view first = tokens.empty() ? "" : tokens.front();
    if (first != "import" && !(first == "from" && has(" import")) && !has("require(") && !has("} from "))
      return;
    std::ranges::replace_if(
        line, [](char c) { return !is_name_part(c) && c != '-'; }, ' ');
    std::istringstream words(line);
    names.insert(std::istream_iterator<std::string>(words), {});
  });
  return names;
}

std::vector<std::string> prompts_in(std::string_view script) {
  constexpr std::string_view call = "input(";
  std::vector<std::string> prompts;
  for (auto at = script.find(call); at != std::string_view::npos; at = script.find(call, at + 1)) {
    std::string_view argument = script.substr(at + call.size(), 100);
    consume(argument, "f");
    if (consume(argument, "\"") || consume(argument, "'"))
      prompts.emplace_back(argument.substr(0, argument.find_first_of("\"'\\{")));
  }
  return prompts;
}

bool has_top_level_code(std::string_view script) {
  constexpr std::array<std::string_view, 6> statements{"if", "for", "while", "try", "with", "("};
  bool has_code = false;
  for_each_line(script, [&](const std::string& line) {
    const auto tokens = tokens_of(line);
    if (tokens.size() < 2 || tokens[0].data() != line.data()) return;
    const bool is_call =
        tokens[1] == "(" || (tokens[1] == "." && tokens[0] != "module" && tokens[0] != "exports");
    has_code |= std::ranges::count(statements, tokens[0]) != 0 || (is_call && tokens[0] != "from");
  });
  return has_code;
}

}  // namespace maze
