#pragma once

#include <span>
#include <string_view>

#include "referee/program/sources.hpp"

namespace maze {

// How to turn sources into a running program.
struct Recipe {
  Sources inputs{};                    // What the compiler sees. Empty where there is none.
  std::vector<std::string> compile{};  // Its arguments. It runs in the inputs' folder and writes to ../out.
  std::vector<std::string> run{};  // The runtime's arguments, if there is one. `{out}` is the build's folder.
};

struct RecipeOptions {
  fs::path folder;  // Where the sources lie.
  std::string standard;
  int memory_mib;
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string_view compiler{};
  std::string_view runtime{};
  std::string_view package;  // Debian's, with both.
  // Arguments that make the runtime print its own path, which sees through a version manager's shim.
  std::vector<std::string> print_real_path{};
  std::string_view flush_advice;
  std::string_view out_of_memory_sign{};
  std::vector<std::string> service_threads{};

  // The files that could be where the program starts.
  std::vector<const SourceFile*> (*entries)(std::span<const SourceFile* const> files);
  Recipe (*recipe)(const Sources& sources, const SourceFile& entry, const RecipeOptions& options);
};

std::span<const Language> all_languages();
const Language* language_of(const fs::path& file);
bool is_header(const fs::path& file);
inline bool is_source_or_header(const fs::path& file) {
  return language_of(file) != nullptr || is_header(file);
}
// The language that an executable of this name runs, such as python3.12.
const Language* language_run_by(const fs::path& executable);

struct Entry {
  const Language* language;
  const SourceFile* file;
};

// Throws UnclearProgram unless there is exactly one place to start.
Entry find_entry(const Sources& sources);

}  // namespace maze
