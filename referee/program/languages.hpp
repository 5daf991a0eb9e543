#pragma once

#include <span>
#include <string_view>

#include "referee/process/command.hpp"
#include "referee/program/sources.hpp"

namespace maze {

class Project;
struct Language;

// How likely a file is to be where the program starts, from most to least.
enum class Likelihood : std::uint8_t { named_main, program, only_definitions, test, imported };

struct MainFile {
  const SourceFile* file;
  const Language* language;
  Likelihood likelihood = Likelihood::program;
};

// How a built program is started.
struct Launch {
  std::vector<std::string> words;  // The runtime's arguments, or where there is none, the executable.
  fs::path build_folder{};
  std::vector<std::string> environment{};
  bool prints_stack_on_abort = false;
  std::vector<std::string> prompts{};         // That it would print to stdout.
  Command (*fork_server)(Command) = nullptr;  // See WarmStart.
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string_view compiler{};
  std::string_view runtime{};
  std::string_view package;  // Debian's, with both.
  // Arguments that make the tool print its own path, or its prefix, even behind a version manager's shim.
  std::vector<std::string> print_real_path{};
  std::string_view flush_advice;
  std::string_view out_of_memory_sign{};
  std::string_view stack_overflow_sign{};
  std::vector<std::string> service_threads{};

  // Those of the project's files in this language at which a program could start. It may compile them.
  std::vector<MainFile> (*find_mains)(Project& project, const Language& language);
  // Throws BuildError.
  Launch (*build)(Project& project, const MainFile& main);
  // What its compiler thinks of the code. Null for a language that --sanitize is not for.
  std::string (*warnings)(Project& project) = nullptr;
};

std::span<const Language> all_languages();
// "C++, C, ... or Rust".
std::string language_names();

const Language* language_of(const fs::path& file);
std::vector<const SourceFile*> files_in(const Language& language, const Sources& sources);
bool is_header(const fs::path& file);
// Whether it is code in the form of text.
bool is_source_or_header(const fs::path& file);
// The language that an executable of this name runs, such as python3.12.
const Language* language_run_by(const fs::path& executable);

}  // namespace maze
