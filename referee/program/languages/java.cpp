#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/process/resource_limits.hpp"
#include "referee/process/workspace.hpp"
#include "referee/program/languages/builds.hpp"
#include "referee/program/languages/class_file.hpp"
#include "referee/program/languages/heap.hpp"
#include "referee/program/outline.hpp"
#include "referee/program/project.hpp"

namespace maze {
namespace {

constexpr std::array quiet_start{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
                                 "-Xlog:disable"};

std::vector<std::string> jvm_options(int limit_mib) {
  // An array must fit in the old generation, so that gets three quarters of the limit where the JVM's own
  // memory leaves room.
  constexpr int jvm_mib = 44;
  const int young_mib = std::max(1, limit_mib / 16);
  const int roomy_heap_mib = std::min(limit_mib * 3 / 4 + young_mib + 4, limit_mib - jvm_mib);
  std::vector<std::string> options(quiet_start.begin(), quiet_start.end());
  options.push_back(fmt::format("-Xmx{}m", std::max(heap_mib(limit_mib), roomy_heap_mib)));
  options.push_back(fmt::format("-Xmn{}m", young_mib));
  // With reserved pages, an overflow costs several times the stack's size.
  options.push_back(fmt::format("-Xss{}", stack_bytes({.memory_mib = limit_mib}) / 2));
  options.insert(options.end(), {"-XX:StackReservedPages=0", "-Djava.io.tmpdir=.", "-Duser.home=."});
  return options;
}

// A source as javac wants it: valid UTF-8 without a BOM, and named after its public class.
struct JavaUnit {
  const SourceFile* original;
  SourceFile input;
  std::string package;
};

std::vector<JavaUnit> java_units(const Project& project, const Language& java) {
  constexpr std::size_t longest_file_name = 240;
  std::vector<JavaUnit> units;
  std::set<fs::path> taken;
  for (const SourceFile* file : files_in(java, project.sources())) {
    const std::string text = valid_utf8(without_bom(file->text));
    const JavaOutline outline = outline_java(text);
    const std::string stem = outline.public_class.empty() ? file->path.stem().native() : outline.public_class;
    fs::path path = file->path.parent_path() / (stem.substr(0, longest_file_name) + ".java");
    // A copy of a file must not take the original's name, nor a folder's.
    const auto is_in_the_way = [&](const SourceFile& other) {
      return &other != file && is_within(other.path, path);
    };
    if (std::ranges::any_of(project.sources(), is_in_the_way) || !taken.insert(path).second)
      path = fmt::format(".renamed/{}", units.size()) / path.filename();
    units.push_back({file, {path, text}, outline.package});
  }
  return units;
}

std::vector<const SourceFile*> jars_in(const Project& project) {
  return files_in(*language_of("a.jar"), project.sources());
}

// The folder in which the unit's package begins.
fs::path package_root(const JavaUnit& unit) {
  fs::path root = unit.original->path.parent_path();
  const auto depth = unit.package.empty() ? 0 : 1 + std::ranges::count(unit.package, '.');
  for (int level = 0; level < depth; ++level) root = root.parent_path();
  return "." / root;
}

// Compiles the units that `is_wanted` picks. javac finds any others that they use under `source_path`.
template <typename Predicate>
Build run_javac(Project& project, const Language& java, const std::vector<JavaUnit>& units,
                Predicate is_wanted, const std::string& source_path) {
  BuildStep step{project.tool(java.compiler, java),
                 {"-J-XX:TieredStopAtLevel=1", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs",
                  "5", "-d", "../out", "-sourcepath", source_path}};
  for (const std::string option : quiet_start) step.arguments.push_back("-J" + option);
  std::string class_path = "../out";
  for (const SourceFile* jar : jars_in(project)) {
    step.inputs.push_back({jar->path, read_file(project.folder() / jar->path, SIZE_MAX)});
    class_path += ":./" + jar->path.native();
  }
  step.arguments.insert(step.arguments.end(), {"-cp", class_path});
  std::ranges::copy(project.options().build_flags, std::back_inserter(step.arguments));
  for (const JavaUnit& unit : units) {
    step.inputs.push_back(unit.input);
    if (is_wanted(unit)) step.arguments.push_back("." / unit.input.path);
  }
  return project.build(step);
}

// A test needs a framework that is not there, unless it is all that there is.
bool is_left_out(const JavaUnit& unit, const std::vector<JavaUnit>& units) {
  const auto is_a_test = [](const JavaUnit& one) { return is_test(one.original->path); };
  return is_a_test(unit) && !std::ranges::all_of(units, is_a_test);
}

Build compile_together(Project& project, const Language& java, const std::vector<JavaUnit>& units) {
  const auto is_wanted = [&](const JavaUnit& unit) { return !is_left_out(unit, units); };
  return run_javac(project, java, units, is_wanted, ".");
}

Build compile_from(Project& project, const Language& java, const std::vector<JavaUnit>& units,
                   const JavaUnit& main) {
  std::set<std::string> roots;
  for (const JavaUnit& unit : units) roots.insert(package_root(unit));
  const std::string source_path = fmt::format("{}:{}", package_root(main).native(), fmt::join(roots, ":"));
  const auto is_main = [&](const JavaUnit& unit) { return &unit == &main; };
  return run_javac(project, java, units, is_main, source_path);
}

std::vector<JavaClass> main_classes_in(const Build& build) {
  std::vector<JavaClass> classes;
  if (build.has_failed()) return classes;
  for (const auto& file : fs::recursive_directory_iterator(build.folder)) {
    if (file.path().extension() != ".class") continue;
    const std::optional<JavaClass> parsed = parse_class_file(read_file(file, 256 * mebibyte));
    if (parsed && parsed->has_main) classes.push_back(*parsed);
  }
  std::ranges::sort(classes, {}, &JavaClass::name);
  return classes;
}

// Of several in one file, the class that the file is named after is the one meant.
std::vector<std::string> main_classes_of(const JavaUnit& unit, const std::vector<JavaClass>& classes) {
  const std::string prefix = unit.package.empty() ? "" : unit.package + '.';
  std::vector<std::string> names;
  for (const JavaClass& one : classes) {
    const bool is_in_package = one.name.substr(0, one.name.rfind('.') + 1) == prefix;
    if (!is_in_package || one.source_file != unit.input.path.filename()) continue;
    if (one.name == prefix + unit.input.path.stem().native()) return {one.name};
    names.push_back(one.name);
  }
  return names;
}

}  // namespace

std::vector<MainFile> find_java_mains(Project& project, const Language& language) {
  const std::vector<JavaUnit> units = java_units(project, language);
  const Build build = compile_together(project, language, units);
  const std::vector<JavaClass> classes = main_classes_in(build);
  std::vector<MainFile> found;
  for (const JavaUnit& unit : units) {
    const bool was_compiled = !build.has_failed() && !is_left_out(unit, units);
    const bool has_main =
        was_compiled ? !main_classes_of(unit, classes).empty() : mentions_main(unit.input.text);
    if (has_main) found.push_back({unit.original, &language});
  }
  return found;
}

Launch build_java(Project& project, const MainFile& main) {
  const std::vector<JavaUnit> units = java_units(project, *main.language);
  const JavaUnit& unit = *std::ranges::find(units, main.file, &JavaUnit::original);
  Build build = compile_together(project, *main.language, units);
  // The fault may be in a file that this program does not use, or two programs may each define a class.
  if ((build.has_failed() && units.size() > 1) || is_left_out(unit, units)) {
    const Build alone = compile_from(project, *main.language, units, unit);
    const bool misses_a_class = build.has_failed() && contains(alone.error, "cannot find symbol");
    if (!misses_a_class) build = alone;
  }
  if (build.has_failed()) throw BuildError(build.error);

  const std::vector<std::string> names = main_classes_of(unit, main_classes_in(build));
  if (names.size() != 1) {
    throw BuildError(
        fmt::format("{} must have one class with `public static void main(String[] args)`, not {}",
                    excerpt(main.file->path.native()), names.size()));
  }
  Launch launch{jvm_options(project.options().memory_mib), build.folder};
  // The source's own folder is there for its resources.
  std::string class_path = build.folder.native() + ':' + in_workspace(project.folder() / package_root(unit));
  for (const SourceFile* jar : jars_in(project))
    class_path += ':' + in_workspace(project.folder() / jar->path);
  launch.words.insert(launch.words.end(), {"-cp", class_path, names.front()});
  return launch;
}

// Beside source code, a jar is more often a library or an old build.
std::vector<MainFile> find_jars(Project& project, const Language& language) {
  std::vector<MainFile> found;
  for (const SourceFile* file : files_in(language, project.sources()))
    found.push_back({file, &language, Likelihood::only_definitions});
  return found;
}

Launch build_jar(Project& project, const MainFile& main) {
  Launch launch{jvm_options(project.options().memory_mib)};
  launch.words.insert(launch.words.end(), {"-jar", in_workspace(project.folder() / main.file->path)});
  return launch;
}

}  // namespace maze
