#include "referee/program/languages.hpp"

#include <algorithm>
#include <array>

#include "referee/program/languages/builds.hpp"

namespace maze {
namespace {

std::string lower_extension(const fs::path& file) {
  std::string extension = file.extension();
  if (extension == ".C") return ".cpp";
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

Language jar_of(Language java) {
  java.extensions = {".jar"};
  java.compiler = "";
  java.find_mains = find_jars;
  java.build = build_jar;
  return java;
}

}  // namespace

std::span<const Language> all_languages() {
  static const Language java{
      .name = "Java",
      .extensions = {".java"},
      .compiler = "javac",
      .runtime = "java",
      .package = "default-jdk-headless",
      .flush_advice = "call flush() on System.out, or on your writer, after each line",
      .out_of_memory_sign = "java.lang.OutOfMemoryError",
      .stack_overflow_sign = "java.lang.StackOverflowError",
      .service_threads = {"VM ", "C1 Compiler", "C2 Compiler", "Service Thread", "Monitor Deflati",
                          "Sweeper thread", "Common-Cleaner", "Notification Th", "G1 ", "GC Thread"},
      .find_mains = find_java_mains,
      .build = build_java};
  static const std::array<Language, 7> languages{{
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .compiler = "g++",
       .package = "g++",
       .flush_advice = "end each line with std::endl, or call std::cout.flush() or fflush(stdout)",
       .find_mains = find_native_mains,
       .build = build_native,
       .warnings = native_warnings},
      {.name = "C",
       .extensions = {".c"},
       .compiler = "gcc",
       .package = "gcc",
       .flush_advice = "call fflush(stdout) after each line",
       .find_mains = find_native_mains,
       .build = build_native,
       .warnings = native_warnings},
      {.name = "Python",
       .extensions = {".py"},
       .runtime = "python3",
       .package = "python3",
       .print_real_path = {"-c", "import sys; print(sys.executable)"},
       .flush_advice = "use print(move, flush=True)",
       .find_mains = find_script_mains,
       .build = build_python},
      java,
      {.name = "JavaScript",
       .extensions = {".js", ".mjs", ".cjs"},
       .runtime = "node",
       .package = "nodejs",
       .print_real_path = {"-p", "process.execPath"},
       .flush_advice = "console.log needs no flush, so print each move as soon as its line has been read",
       .out_of_memory_sign = "JavaScript heap out of memory",
       .stack_overflow_sign = "Maximum call stack size exceeded",
       .find_mains = find_script_mains,
       .build = build_javascript},
      {.name = "Rust",
       .extensions = {".rs"},
       .compiler = "rustc",
       .package = "rustc",
       .print_real_path = {"--print", "sysroot"},
       .flush_advice = "call flush() on your BufWriter after each line",
       .find_mains = find_rust_mains,
       .build = build_rust},
      jar_of(java),
  }};
  return languages;
}

std::string language_names() { return "C++, C, Python, Java, JavaScript or Rust"; }

const Language* language_of(const fs::path& file) {
  const std::string extension = lower_extension(file);
  for (const Language& language : all_languages()) {
    if (std::ranges::count(language.extensions, extension) != 0) return &language;
  }
  return nullptr;
}

std::vector<const SourceFile*> files_in(const Language& language, const Sources& sources) {
  std::vector<const SourceFile*> files;
  for (const SourceFile& file : sources) {
    if (language_of(file.path) == &language) files.push_back(&file);
  }
  return files;
}

bool is_source_or_header(const fs::path& file) {
  return (language_of(file) != nullptr && lower_extension(file) != ".jar") || is_header(file);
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

}  // namespace maze
