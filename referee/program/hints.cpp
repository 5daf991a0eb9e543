#include "referee/program/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <sstream>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"
#include "referee/program/tools.hpp"

namespace maze {
namespace {

constexpr std::array denial_signs{"Permission denied", "permission denied", "AccessDeniedException"};
constexpr std::array absence_signs{
    "No such file",       "no such file", "NoSuchFileException",      "No module named",
    "Cannot find module", "  symbol: ",   "file not found for module"};

bool has_any(std::string_view text, std::span<const char* const> signs) {
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(text, sign); });
}

// Runtimes quote a file's name, set it between colons, or end the line with it.
std::vector<std::string> possible_names_in(const std::string& line) {
  std::vector<std::string> names;
  boost::split(names, line, boost::is_any_of("'\"`:("));
  names.push_back(line.substr(line.rfind(' ') + 1));
  for (std::string& name : names) boost::trim(name);
  std::erase_if(names,
                [](const std::string& name) { return name.find_first_not_of("./") == std::string::npos; });
  return names;
}

// Files that exist outside the sandbox, and that a line of the text may be about.
std::vector<fs::path> files_complained_of(const HintContext& context, std::string_view text) {
  std::vector<fs::path> files;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    if (!has_any(line, denial_signs) && !has_any(line, absence_signs)) continue;
    for (const std::string& name : possible_names_in(line)) {
      files.push_back(context.start_folder / name);
      if (context.source_file.empty()) continue;
      for (const std::string& ending : {std::string(), context.source_file.extension().string()})
        files.push_back(context.source_file.parent_path() / (name + ending));
    }
  }
  return canonical_paths(files);
}

bool is_hidden(const fs::path& file, const Access& access) {
  const std::vector<fs::path> readable = canonical_paths(access.readable);
  return std::ranges::any_of(canonical_paths(access.hidden), [&](const fs::path& hidden) {
    const auto reopens_it = [&](const fs::path& allowed) {
      return is_within(allowed, hidden) && is_within(file, allowed);
    };
    return is_within(file, hidden) && std::ranges::none_of(readable, reopens_it);
  });
}

std::string hint_on_files(const HintContext& context, std::string_view text) {
  for (const fs::path& file : files_complained_of(context, text)) {
    const std::string name = excerpt(file.filename().native());
    if (is_hidden(file, context.access)) return name + " is kept from bots.";
    if (is_within_any(file, canonical_paths(context.access.readable)) || is_system_path(file)) continue;
    const bool is_beside_source =
        !context.source_file.empty() && is_within(file, fs::canonical(context.source_file.parent_path()));
    if (is_beside_source)
      return name +
             " is not part of this bot. For a program of several files pass its folder, or add --allow-read.";
    if (!fs::is_directory(file))
      return name + " is not part of this bot. To let it be read, though never written, add --allow-read.";
  }
  return has_any(text, denial_signs) ? "A bot can write only in its working folder, by a relative path, and "
                                       "not to a file of --allow-read or one over 16 MiB."
                                     : "";
}

std::string hint_for(const HintContext& context, std::string_view text) {
  if (contains(text, "multiprocessing") && has_any(text, denial_signs))
    return "multiprocessing needs shared files, which the sandbox denies. A bot has one core, so it gains "
           "nothing.";
  if (contains(text, "copymode") || contains(text, "EPERM: operation not permitted, copyfile"))
    return "A bot cannot set a file's mode, as this copy does. Read the file and write it instead.";
  if (contains(text, "LeakSanitizer")) return "A sanitizer needs --no-sandbox.";
  for (const char* header : {"conio.h", "windows.h", "Windows.h"}) {
    if (contains(text, header + std::string(": No such file")))
      return fmt::format("{} exists only on Windows. A bot needs only standard input and output.", header);
  }
  if (contains(text, "error while loading shared libraries"))
    return "If that library is installed outside the system's folders, add --allow-read with its folder.";
  return hint_on_files(context, text);
}

}  // namespace

std::string why_not_runnable(const fs::path& file) {
  const std::string start = read_start(file, 4);
  const std::string extension = boost::to_lower_copy(file.extension().string());
  const std::vector<std::string> chmod{"chmod", "+x", file};

  if (start.starts_with("#!") || start == "\177ELF")
    return is_executable_file(file) ? "" : "it is not executable. Run: " + shell_command(chmod);
  if (start.starts_with("MZ") || start == "\xCF\xFA\xED\xFE")
    return "it was built for Windows or macOS. Pass its source code instead";
  if (extension == ".class")
    return "it is one compiled class. Pass the .java source, or \"java -cp FOLDER CLASS\"";
  if (extension == ".ipynb") return "it is a notebook. Export it as a Python script";
  if (start.starts_with("PK") || start.starts_with("\x1F\x8B"))
    return "it is an archive. Unpack it, and pass the folder";
  if (language_of(file.stem()) != nullptr)
    return fmt::format("its name ends in {}. Rename it to {}", excerpt(extension),
                       excerpt(file.stem().native()));
  return fmt::format(
      "it is neither an executable nor {} source by its name. Rename it, or give its interpreter in a #! "
      "line or a "
      "quoted command, as in \"perl bot.pl\"",
      language_names());
}

std::string find_hint(const HintContext& context, std::string_view text) {
  std::string hint = hint_for(context, text);
  if (!context.may_name_options && contains(hint, " --"))
    hint = "A bot can read only its own files, and write only in its working folder.";
  return hint.empty() ? hint : '\n' + hint;
}

}  // namespace maze
