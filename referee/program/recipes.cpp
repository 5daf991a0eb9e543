#include "referee/program/recipes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <functional>
#include <set>

#include "referee/program/outline.hpp"

namespace maze {
namespace {

// At the end of a name, test must be a word of its own: shortest.py is a bot.
bool is_test(const SourceFile& file) {
  std::string stem = file.path.stem();
  if (stem.ends_with('s')) stem.pop_back();
  return boost::to_lower_copy(stem).starts_with("test") || stem.ends_with("Test") ||
         stem.ends_with("_test") || stem.ends_with("-test") || stem.ends_with(".test");
}

// A test with a main or a framework of its own would break the build.
bool is_left_out(const SourceFile& file, const SourceFile& entry) {
  const auto mentions = [&](const char* word) { return file.text.find(word) != std::string::npos; };
  return &file != &entry && is_test(file) &&
         (mentions("junit") || mentions("gtest") || outline(file.text).has_main);
}

template <typename Predicate>
std::vector<const SourceFile*> preferring(std::vector<const SourceFile*> files, Predicate is_preferred) {
  const auto is_not = [&](const SourceFile* file) { return !is_preferred(*file); };
  if (!std::ranges::all_of(files, is_not)) std::erase_if(files, is_not);
  return files;
}

Recipe native_recipe(const Sources& sources, const SourceFile& entry, const std::string& standard) {
  Recipe recipe{.compile = {"-O2", "-std=" + standard, "-pipe", "-w", "-fmax-errors=5", "-pthread", "-o",
                            "../out/bot"}};
  std::set<std::string> included;
  std::set<fs::path> header_folders;
  for (const SourceFile& file : sources) {
    included.merge(included_files(file.text));
    if (is_header(file.path)) header_folders.insert("." / file.path.parent_path());
  }
  for (const fs::path& folder : header_folders)
    recipe.compile.insert(recipe.compile.end(), {"-idirafter", folder});
  for (const SourceFile& file : sources) {
    const Language* language = language_of(file.path);
    const bool is_native = language != nullptr && language->runtime.empty();
    if (is_native || is_header(file.path)) recipe.inputs.push_back(file);
    // Beginners often include one source file in another, which must then not be compiled twice.
    if (!is_native || is_left_out(file, entry) ||
        (&file != &entry && included.contains(file.path.filename())))
      continue;
    const bool is_c = language_of(entry.path)->name == "C" && language->name == "C";
    recipe.compile.insert(recipe.compile.end(), {"-x", is_c ? "c" : "c++", "." / file.path});
  }
  recipe.compile.emplace_back("-lm");
  return recipe;
}

bool is_cpp_standard(const std::string& standard) { return standard.find("++") != std::string::npos; }

// A collected heap must stay below the limit with the runtime's own memory on top, or garbage would count.
int heap_mib(const RecipeOptions& options) {
  return std::max(options.memory_mib - 80, options.memory_mib / 2);
}

}  // namespace

std::vector<const SourceFile*> files_with_main(std::span<const SourceFile* const> files) {
  std::vector<const SourceFile*> found;
  std::ranges::copy_if(files, std::back_inserter(found),
                       [](const SourceFile* file) { return outline(file->text).has_main; });
  return preferring(found, std::not_fn(is_test));
}

std::vector<const SourceFile*> top_level_scripts(std::span<const SourceFile* const> files) {
  std::set<std::string> imported;
  for (const SourceFile* file : files) {
    if (is_test(*file)) continue;
    std::set<std::string> names = imported_names(file->text);
    names.erase(file->path.stem());
    imported.merge(names);
  }
  std::vector<const SourceFile*> mains;
  std::vector<const SourceFile*> unimported;
  for (const SourceFile* file : files) {
    const std::string stem = file->path.stem();
    if (stem == "main" || stem == "__main__") mains.push_back(file);
    if (stem != "__init__" && !imported.contains(stem)) unimported.push_back(file);
  }
  if (!mains.empty()) return mains;
  return preferring(preferring(unimported, std::not_fn(is_test)),
                    [](const SourceFile& file) { return has_top_level_code(file.text); });
}

Recipe cpp_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options) {
  return native_recipe(sources, entry, is_cpp_standard(options.standard) ? options.standard : "gnu++20");
}

Recipe c_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options) {
  const bool is_chosen = !options.standard.empty() && !is_cpp_standard(options.standard);
  return native_recipe(sources, entry, is_chosen ? options.standard : "gnu17");
}

Recipe java_recipe(const Sources& sources, const SourceFile& entry, const RecipeOptions& options) {
  const std::vector<std::string> quiet_start{"-XX:+UseSerialGC", "-XX:-UsePerfData",
                                             "-XX:+DisplayVMOutputToStderr", "-Xlog:disable"};
  Recipe recipe{
      .compile = {"-J-XX:TieredStopAtLevel=1", "-proc:none", "-nowarn", "-Xmaxerrs", "5", "-d", "../out"},
      .run = quiet_start};
  for (const std::string& option : quiet_start) recipe.compile.push_back("-J" + option);
  constexpr std::size_t longest_file_name = 240;
  for (const SourceFile& source : sources) {
    if (language_of(source.path) != language_of(entry.path) || is_left_out(source, entry)) continue;
    // javac refuses a BOM, a comment that is not UTF-8, and a public class in a file of another name.
    SourceFile file{source.path, boost::locale::conv::utf_to_utf<char>(source.text)};
    file.text = std::string(without_bom(file.text));
    const std::string public_class = outline(file.text).public_class.substr(0, longest_file_name);
    fs::path name =
        file.path.parent_path() / (public_class.empty() ? file.path.stem().native() : public_class);
    name += ".java";
    const bool is_taken = std::ranges::count(recipe.inputs, name, &SourceFile::path) != 0;
    file.path = is_taken ? std::to_string(recipe.inputs.size()) / name : name;
    recipe.compile.push_back("." / file.path);
    recipe.inputs.push_back(std::move(file));
  }
  const Outline main = outline(entry.text);
  recipe.run.insert(recipe.run.end(), {"-Xss8m", fmt::format("-Xmx{}m", heap_mib(options)), "-cp", "{out}",
                                       main.main_class.empty() ? "Main" : main.main_class});
  return recipe;
}

Recipe python_recipe(const Sources& /*sources*/, const SourceFile& entry, const RecipeOptions& options) {
  return {.run = {"-B", options.folder / entry.path}};
}

Recipe node_recipe(const Sources& /*sources*/, const SourceFile& entry, const RecipeOptions& options) {
  return {.run = {fmt::format("--max-old-space-size={}", heap_mib(options)), options.folder / entry.path}};
}

}  // namespace maze
