#include "referee/program/words.hpp"

#include <sstream>
#include <stdexcept>

#include "referee/io/escape.hpp"

namespace maze {

std::vector<std::string> split_words(std::string_view command) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0) {
      is_in_word = false;
      continue;
    }
    if (!is_in_word) words.emplace_back();
    is_in_word = true;
    const char next = i + 1 < command.size() ? command[i + 1] : '\0';
    if (c == '\\' && next != 0 && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
      words.back() += command[++i];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (quote != 0)
    throw std::invalid_argument("there is no file " + excerpt(command) +
                                ", and as a command it has an open quote");
  return words;
}

std::vector<std::string> words_of_bot(const std::string& name) {
  std::error_code not_a_path;
  return fs::exists(name, not_a_path) ? std::vector{name} : split_words(name);
}

std::vector<fs::path> files_named_in(std::span<const std::string> words) {
  std::vector<fs::path> files;
  for (const std::string& word : words) {
    const std::string path = is_file(word) ? word : word.substr(word.find('=') + 1);
    if (is_file(path)) files.emplace_back(path);
  }
  return files;
}

std::vector<fs::path> class_path_in(std::span<const std::string> words) {
  std::vector<fs::path> paths;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string& option = words[i - 1];
    if (option != "-cp" && option != "-classpath" && option != "--class-path") continue;
    std::istringstream entries(words[i]);
    // `lib/*` means each jar in that folder.
    for (std::string entry; std::getline(entries, entry, ':');)
      paths.push_back("." / fs::path(entry.substr(0, entry.find('*'))));
  }
  return paths;
}

}  // namespace maze
