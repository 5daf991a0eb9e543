#include "referee/program/languages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/io/escape.hpp"
#include "referee/program/recipes.hpp"

namespace maze {
namespace {

std::string lower_extension(const fs::path& file) {
  std::string extension = file.extension();
  if (extension == ".C") return ".cpp";
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

template <typename Files>
std::string list_names(const Files& files, auto path_of) {
  constexpr std::size_t most = 5;
  std::vector<std::string> names;
  for (const auto& file : files) {
    if (names.size() <= most) names.push_back(names.size() < most ? excerpt(path_of(file).native()) : "...");
  }
  return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::span<const Language> all_languages() {
  static const std::array<Language, 5> languages{{
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .compiler = "g++",
       .package = "g++",
       .flush_advice = "end each line with std::endl, or call std::cout.flush() or fflush(stdout)",
       .entries = files_with_main,
       .recipe = cpp_recipe},
      {.name = "C",
       .extensions = {".c"},
       .compiler = "gcc",
       .package = "gcc",
       .flush_advice = "call fflush(stdout) after each line",
       .entries = files_with_main,
       .recipe = c_recipe},
      {.name = "Python",
       .extensions = {".py"},
       .runtime = "python3",
       .package = "python3",
       .print_real_path = {"-c", "import sys; print(sys.executable)"},
       .flush_advice = "use print(move, flush=True)",
       .entries = top_level_scripts,
       .recipe = python_recipe},
      {.name = "Java",
       .extensions = {".java"},
       .compiler = "javac",
       .runtime = "java",
       .package = "default-jdk-headless",
       .flush_advice = "call flush() on System.out, or on your writer, after each line",
       .out_of_memory_sign = "java.lang.OutOfMemoryError",
       .service_threads = {"VM ", "C1 Compiler", "C2 Compiler", "Service Thread", "Monitor Deflati",
                           "Sweeper thread", "Common-Cleaner", "Notification Th", "G1 ", "GC Thread"},
       .entries = files_with_main,
       .recipe = java_recipe},
      {.name = "JavaScript",
       .extensions = {".js", ".mjs", ".cjs"},
       .runtime = "node",
       .package = "nodejs",
       .print_real_path = {"-p", "process.execPath"},
       .flush_advice = "console.log needs no flush, so print each move as soon as its line has been read",
       .out_of_memory_sign = "JavaScript heap out of memory",
       .entries = top_level_scripts,
       .recipe = node_recipe},
  }};
  return languages;
}

const Language* language_of(const fs::path& file) {
  const std::string extension = lower_extension(file);
  for (const Language& language : all_languages()) {
    if (std::ranges::count(language.extensions, extension) != 0) return &language;
  }
  return nullptr;
}

bool is_header(const fs::path& file) {
  constexpr std::array<std::string_view, 8> extensions{".h",   ".hpp", ".hh",  ".hxx",
                                                       ".inc", ".inl", ".ipp", ".tpp"};
  return std::ranges::count(extensions, lower_extension(file)) != 0;
}

const Language* language_run_by(const fs::path& executable) {
  const auto unversioned = [](std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789.") + 1);
  };
  const std::string name = executable.filename();
  for (const Language& language : all_languages()) {
    if (!language.runtime.empty() && unversioned(language.runtime) == unversioned(name)) return &language;
  }
  return nullptr;
}

Entry find_entry(const Sources& sources) {
  if (sources.empty()) throw UnclearProgram("it is empty");
  std::vector<Entry> code;
  std::vector<Entry> entries;
  for (const Language& language : all_languages()) {
    std::vector<const SourceFile*> files;
    for (const SourceFile& file : sources) {
      if (language_of(file.path) == &language) files.push_back(&file);
    }
    for (const SourceFile* file : files) code.push_back({&language, file});
    for (const SourceFile* file : language.entries(files)) entries.push_back({&language, file});
  }

  const auto path_of = [](const Entry& entry) { return entry.file->path; };
  if (code.size() == 1) return code.front();  // If it has no main, the compiler will say so.
  if (entries.size() == 1) return entries.front();
  if (code.empty()) {
    throw UnclearProgram("it has no C++, C, Python, Java or JavaScript source, only " +
                         list_names(sources, [](const SourceFile& file) { return file.path; }));
  }
  if (entries.empty()) throw UnclearProgram("it has no main program among " + list_names(code, path_of));
  throw UnclearProgram("it has more than one main program: " + list_names(entries, path_of));
}

}  // namespace maze
