// C and C++. Each file is compiled by itself, and the objects' symbols tell which is a main program and which
// others it needs. So a file that the program does not use may be broken, or be another program.
#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <fstream>
#include <set>
#include <sstream>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages/builds.hpp"
#include "referee/program/outline.hpp"
#include "referee/program/project.hpp"

namespace maze {
namespace {

const Language& cpp_language() { return *language_of("a.cpp"); }
const Language& c_language() { return *language_of("a.c"); }

bool is_native(const SourceFile& file) {
  const Language* language = language_of(file.path);
  return language == &cpp_language() || language == &c_language();
}

struct Object {
  const SourceFile* source;
  Build build;
  std::set<std::string> defined{};
  std::set<std::string> needed{};

  std::string file() const { return build.folder / "unit.o"; }
  // Where the compiler has no answer, the text must do.
  bool has_main() const {
    return build.has_failed() ? mentions_main(source->text) : defined.contains("main");
  }
};

bool is_system_header(const fs::path& name) { return is_file("/usr/include" / name); }

// Every folder that has headers in or under it. Where one has a system header's name, such as search.h, the
// folder is searched only for #include "...", unless it is called include.
std::vector<std::string> header_flags(const Sources& sources) {
  std::map<fs::path, bool> has_system_name;
  for (const SourceFile& file : sources) {
    if (!is_header(file.path) && !file.is_included) continue;
    const fs::path path = "." / file.path;
    for (fs::path folder = path.parent_path(); !folder.empty(); folder = folder.parent_path())
      has_system_name[folder] |= is_system_header(path.lexically_relative(folder));
  }
  std::vector<std::string> flags;
  for (const auto& [folder, clashes] : has_system_name) {
    const char* for_clash = folder.filename() == "include" ? "-I" : "-iquote";
    flags.insert(flags.end(), {clashes ? for_clash : "-idirafter", folder});
  }
  return flags;
}

// On Windows, `#include "..\lib\api.h"` finds ../lib/API.h.
std::string with_portable_includes(const std::string& text, const Sources& sources) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); result += line + '\n') {
    const std::string_view written = included_path(line);
    if (written.empty()) continue;
    fs::path path = boost::replace_all_copy(std::string(written), "\\", "/");
    const auto is_it = [&](const SourceFile& file) { return file.path.filename() == path.filename(); };
    const auto is_alike = [&](const SourceFile& file) {
      return boost::iequals(file.path.filename().native(), path.filename().native());
    };
    const auto alike = std::ranges::find_if(sources, is_alike);
    if (alike != sources.end() && std::ranges::none_of(sources, is_it) && !is_system_header(path))
      path.replace_filename(alike->path.filename());
    line.replace(written.data() - line.data(), written.size(), path);
  }
  return result;
}

// Built in, since a confined program cannot read ASAN_OPTIONS from /proc. LeakSanitizer fails in a traced
// program, and a small quarantine keeps freed memory from counting against the limit.
constexpr const char* sanitizer_options = R"(#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak, no_sanitize_address)) const char* __asan_default_options(void) {
  return "detect_leaks=0:quarantine_size_mb=32:handle_abort=1";
}
)";

std::vector<std::string> flags_for(const BuildOptions& options) {
  std::vector<std::string> flags;
  if (options.sanitize)
    flags = {"-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
             "-D_GLIBCXX_SANITIZE_VECTOR"};
  std::ranges::copy(options.build_flags, std::back_inserter(flags));
  return flags;
}

// The folder with a precompiled <bits/stdc++.h>, which is most of the time that a competitor's program takes
// to build. GCC uses it only where it changes nothing, and otherwise goes on to the header itself. Empty if
// it fails.
fs::path precompiled_header(Project& project, BuildStep step) {
  step.inputs = {{"all.h", "#include <bits/stdc++.h>\n"}};
  step.arguments.insert(step.arguments.end(), {"-w", "-MD", "-MF", "../out/headers.d", "-o",
                                               "../out/bits/stdc++.h.gch", "-x", "c++-header", "all.h"});
  step.output_folders = {"bits"};
  try {
    return project.build(step).folder;
  } catch (const std::runtime_error&) {
    return {};  // It takes over 100 MB, which the disk may not have.
  }
}

Object compile(Project& project, const SourceFile& source, const Language& language,
               const char* warning_flag = "-w") {
  const BuildOptions& options = project.options();
  const bool is_cpp = &language == &cpp_language();
  const bool has_standard = !options.standard.empty() && contains(options.standard, "++") == is_cpp;
  const std::string standard = has_standard ? options.standard : is_cpp ? "gnu++20" : "gnu17";

  BuildStep step{project.tool(language.compiler, language), {"-O2", "-std=" + standard, "-pipe", "-pthread"}};
  std::vector<std::string>& arguments = step.arguments;
  const std::vector<std::string> search_flags = header_flags(project.sources());
  // Other flags would each need a header of their own.
  const bool is_plain =
      flags_for(options).empty() && std::ranges::count(search_flags, "-I") == 0 && !options.is_trusted;
  const bool wants_all = is_cpp && is_plain && contains(source.text, "bits/stdc++.h");
  if (const fs::path folder = wants_all ? precompiled_header(project, step) : ""; !folder.empty()) {
    arguments.insert(arguments.end(), {"-I", folder});
    step.earlier_builds.push_back(folder);
  }
  arguments.insert(arguments.end(), {warning_flag, "-fmax-errors=5"});
  // Before GCC 10, a global could be defined in a header.
  if (!is_cpp) arguments.emplace_back("-fcommon");
  std::ranges::copy(search_flags, std::back_inserter(arguments));
  std::ranges::copy(flags_for(options), std::back_inserter(arguments));
  arguments.insert(arguments.end(), {"-MD", "-MF", "../out/headers.d", "-o", "../out/unit.o", "-c", "-x",
                                     is_cpp ? "c++" : "c", "." / source.path});
  std::ranges::copy_if(project.sources(), std::back_inserter(step.inputs), [&](const SourceFile& file) {
    return &file == &source || is_header(file.path) || file.is_included;
  });
  for (SourceFile& input : step.inputs) input.text = with_portable_includes(input.text, project.sources());
  if (std::ranges::any_of(arguments,
                          [](const std::string& flag) { return flag.starts_with("-fsanitize"); })) {
    step.inputs.push_back({".sanitizer-options.h", sanitizer_options});
    arguments.insert(arguments.end(), {"-include", step.inputs.back().path});
  }
  return {&source, project.build(step)};
}

void read_symbols(Project& project, std::vector<Object>& objects, const Language& language) {
  BuildStep step{project.tool("nm", language), {"--portability", "--extern-only"}};
  for (const Object& object : objects) {
    if (object.build.has_failed()) continue;
    step.arguments.push_back(object.file());
    step.earlier_builds.push_back(object.build.folder);
  }
  if (step.earlier_builds.empty()) return;

  // Each line is "NAME TYPE ...". With several files, a line "FILE:" comes before each one's.
  auto object = std::ranges::find_if_not(objects, [](const Object& one) { return one.build.has_failed(); });
  std::istringstream lines(project.inspect(step));
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string_view> words = words_in(line);
    if (line.ends_with(':')) {
      object = std::ranges::find(objects, line.substr(0, line.size() - 1), &Object::file);
    } else if (object != objects.end() && words.size() >= 2 && words[1] != "w" && words[1] != "v") {
      (words[1] == "U" ? object->needed : object->defined).emplace(words[0]);
    }
  }
}

// With `c_as_cpp`, as `g++ *.c *.cpp` would. Other programs in a folder of tests are left out.
std::vector<Object> compile_all(Project& project, const SourceFile* main, bool c_as_cpp) {
  std::vector<Object> objects;
  for (const SourceFile& file : project.sources()) {
    const bool is_other_test = is_in_test_folder(file.path) && &file != main && mentions_main(file.text);
    if (!is_native(file) || is_other_test) continue;
    objects.push_back(compile(project, file, c_as_cpp ? cpp_language() : *language_of(file.path)));
  }
  if (objects.size() > 1 || (main == nullptr && !objects.empty()))
    read_symbols(project, objects, *language_of(objects.front().source->path));
  return objects;
}

using Objects = std::vector<const Object*>;

// Beginners often include one source file in another, which must then not be linked twice.
Objects main_and_all_helpers(const Object& main, const std::vector<Object>& objects) {
  Objects chosen{&main};
  for (const Object& object : objects) {
    const bool is_helper = !object.build.has_failed() && !object.has_main() && !object.source->is_included;
    if (&object != &main && is_helper && !is_test(object.source->path)) chosen.push_back(&object);
  }
  return chosen;
}

// The objects that define a symbol, and lie nearest to `near`. Several are left to the linker.
Objects nearest_definitions(const std::string& symbol, const fs::path& near,
                            const std::vector<Object>& objects) {
  std::map<std::pair<std::ptrdiff_t, std::ptrdiff_t>, Objects> by_distance;
  for (const Object& object : objects) {
    if (!object.defined.contains(symbol) || object.has_main()) continue;
    const fs::path& path = object.source->path;
    const auto [in_near, in_path] = std::mismatch(near.begin(), near.end(), path.begin(), path.end());
    const auto levels_up = std::distance(in_near, near.end());
    const auto levels_down = std::distance(in_path, path.end());
    by_distance[{levels_up, levels_down}].push_back(&object);
  }
  return by_distance.empty() ? Objects() : by_distance.begin()->second;
}

Objects main_and_what_it_needs(const Object& main, const std::vector<Object>& objects) {
  Objects chosen{&main};
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    for (const std::string& symbol : chosen[i]->needed) {
      const auto defines_it = [&](const Object* object) { return object->defined.contains(symbol); };
      if (std::ranges::any_of(chosen, defines_it)) continue;
      std::ranges::copy(nearest_definitions(symbol, main.source->path, objects), std::back_inserter(chosen));
    }
  }
  return chosen;
}

Build link(Project& project, const Objects& objects, bool c_as_cpp) {
  const auto is_cpp = [](const Object* object) {
    return language_of(object->source->path) == &cpp_language();
  };
  const Language& language = c_as_cpp || std::ranges::any_of(objects, is_cpp) ? cpp_language() : c_language();
  BuildStep step{project.tool(language.compiler, language), {"-O2", "-pthread", "-o", "../out/bot"}};
  for (const Object* object : objects) {
    step.arguments.push_back(object->file());
    step.earlier_builds.push_back(object->build.folder);
  }
  std::ranges::copy(flags_for(project.options()), std::back_inserter(step.arguments));
  step.arguments.emplace_back("-lm");

  // The linker names objects by their place in the cache.
  Build build = project.build(step);
  for (const Object* object : objects)
    boost::replace_all(build.error, printable(object->file()), printable(object->source->path.native()));
  return build;
}

Build build_program(Project& project, const SourceFile& main_file, bool c_as_cpp) {
  const std::vector<Object> objects = compile_all(project, &main_file, c_as_cpp);
  const Object& main = *std::ranges::find(objects, &main_file, &Object::source);
  if (main.build.has_failed()) return main.build;

  Build build = link(project, main_and_all_helpers(main, objects), c_as_cpp);
  if (build.has_failed()) build = link(project, main_and_what_it_needs(main, objects), c_as_cpp);
  if (!build.has_failed() || !contains(build.error, "undefined reference")) return build;

  // What is missing is most likely in a file that did not compile.
  const auto broken = std::ranges::find_if(objects, [](const Object& object) {
    return object.build.has_failed() && !object.has_main() && !object.source->is_included &&
           !is_test(object.source->path);
  });
  return broken == objects.end() ? build : broken->build;
}

}  // namespace

std::vector<MainFile> find_native_mains(Project& project, const Language& language) {
  const std::vector<Object> objects = compile_all(project, nullptr, false);
  std::vector<MainFile> found;
  for (const SourceFile* file : files_in(language, project.sources())) {
    const auto object = std::ranges::find(objects, file, &Object::source);
    const bool is_test_with_main = object == objects.end();
    if (is_test_with_main || object->has_main())
      found.push_back({file, &language, file->is_included ? Likelihood::imported : Likelihood::program});
  }
  return found;
}

std::string native_warnings(Project& project) {
  constexpr std::size_t most = 8;
  std::vector<std::string> warnings;
  for (const SourceFile& file : project.sources()) {
    if (!is_native(file)) continue;
    const Build build = compile(project, file, *language_of(file.path), "-Wall").build;
    std::ifstream lines(build.has_failed() ? fs::path() : build.folder / messages_file);
    for (std::string line; std::getline(lines, line) && warnings.size() < most;) {
      const bool is_harmless = contains(line, "[-Wunused") || contains(line, "[-Wsign-compare");
      if (contains(line, ": warning: ") && !is_harmless)
        warnings.push_back("\n  " + printable(line.substr(0, 300)));
    }
  }
  return boost::join(warnings, "");
}

Launch build_native(Project& project, const MainFile& main) {
  Build build = build_program(project, *main.file, false);
  const bool is_mixed =
      main.language == &cpp_language() && !files_in(c_language(), project.sources()).empty();
  if (build.has_failed() && is_mixed) build = build_program(project, *main.file, true);
  if (build.has_failed()) throw BuildError(build.error);
  return {{build.folder / "bot"}, build.folder};
}

}  // namespace maze
