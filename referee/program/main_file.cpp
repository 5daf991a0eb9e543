#include "referee/program/main_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <functional>

#include "referee/io/escape.hpp"

namespace maze {
namespace {

std::string list_paths(const std::vector<fs::path>& paths) {
  constexpr std::size_t most = 8;
  std::vector<std::string> names;
  for (const fs::path& path : paths) {
    if (names.size() <= most) names.push_back(names.size() < most ? excerpt(path.native()) : "...");
  }
  return fmt::to_string(fmt::join(names, ", "));
}

std::string list_files(const std::vector<MainFile>& files) {
  std::vector<fs::path> paths;
  paths.reserve(files.size());
  for (const MainFile& main : files) paths.push_back(main.file->path);
  return list_paths(paths);
}

// For code that was saved in a form that cannot be run.
std::string advice_on(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    if (file.extension() == ".ipynb")
      return ". A notebook is not a program: export it with File > Download as > Python (.py)";
    if (file.extension() == ".txt" && language_of(file.stem()) != nullptr)
      return fmt::format(". An editor has added .txt to its name: rename it to {}",
                         excerpt(file.stem().native()));
  }
  return "";
}

std::vector<MainFile> all_code(const Sources& sources) {
  if (sources.empty()) throw UnclearProgram("it is empty");
  std::vector<MainFile> code;
  std::vector<fs::path> others;
  for (const SourceFile& file : sources) {
    if (const Language* language = language_of(file.path)) {
      code.push_back({&file, language});
    } else {
      others.push_back(file.path);
    }
  }
  if (!code.empty()) return code;
  throw UnclearProgram(
      fmt::format("it has no {} source, only {}{}", language_names(), list_paths(others), advice_on(others)));
}

bool is_named_main(const MainFile& main) {
  const std::string stem = main.file->path.stem();
  return (boost::iequals(stem, "main") || stem == "__main__") && !is_test(main.file->path) &&
         is_source_or_header(main.file->path);
}

bool is_for_packaging(const fs::path& path) {
  return path.filename() == "setup.py" || std::ranges::count(path, "build") != 0 ||
         std::ranges::count(path, "dist") != 0;
}

std::vector<MainFile> mains_in(Project& project, const Language& language) {
  if (files_in(language, project.sources()).empty()) return {};
  std::vector<MainFile> found = language.find_mains(project, language);
  for (MainFile& main : found) {
    if (is_named_main(main)) main.likelihood = Likelihood::named_main;
    if (is_test(main.file->path) || is_for_packaging(main.file->path)) main.likelihood = Likelihood::test;
  }
  return found;
}

// Looks at its language alone, so that a stray file in another needs no compiler.
std::optional<MainFile> only_file_named_main(Project& project) {
  std::vector<MainFile> named = all_code(project.sources());
  std::erase_if(named, std::not_fn(is_named_main));
  if (named.size() != 1) return std::nullopt;
  const bool has_main =
      std::ranges::count(mains_in(project, *named[0].language), named[0].file, &MainFile::file) != 0;
  return has_main ? std::optional(named[0]) : std::nullopt;
}

// A path from the program's folder or from ours wins over a file's bare name.
std::vector<MainFile> files_matching(const Project& project, const std::string& pattern) {
  const std::string normal = fs::path(pattern).lexically_normal();
  const auto matches = [&](const fs::path& path) {
    return path == normal || fnmatch(normal.c_str(), path.c_str(), FNM_PATHNAME) == 0;
  };
  std::vector<MainFile> by_path;
  std::vector<MainFile> by_name;
  for (const MainFile& main : all_code(project.sources())) {
    const fs::path& path = main.file->path;
    if (matches(path) || project.folder() / path == normal_path(pattern)) by_path.push_back(main);
    if (matches(path.filename())) by_name.push_back(main);
  }
  return by_path.empty() ? by_name : by_path;
}

}  // namespace

std::vector<MainFile> possible_main_files(Project& project, const std::string& pattern) {
  std::vector<MainFile> code = all_code(project.sources());
  if (!pattern.empty()) {
    std::vector<MainFile> matching = files_matching(project, pattern);
    if (matching.empty())
      throw UnclearProgram(fmt::format("--main {} is none of {}", excerpt(pattern), list_files(code)));
    return matching;
  }
  if (code.size() == 1) return code;  // If it has no main, its build will say so.
  std::vector<MainFile> found;
  for (const Language& language : all_languages())
    std::ranges::copy(mains_in(project, language), std::back_inserter(found));
  if (found.empty()) throw UnclearProgram("it has no main program among " + list_files(code));
  std::ranges::stable_sort(found, {}, &MainFile::likelihood);
  return found;
}

MainFile choose_main_file(Project& project, const std::string& pattern) {
  if (pattern.empty() && all_code(project.sources()).size() > 1) {
    if (const std::optional<MainFile> named = only_file_named_main(project)) return *named;
  }
  std::vector<MainFile> found = possible_main_files(project, pattern);
  const Likelihood best = found.front().likelihood;
  std::erase_if(found, [&](const MainFile& main) { return main.likelihood != best; });
  if (found.size() == 1) return found.front();
  throw UnclearProgram(fmt::format(
      "it has more than one main program: {}. {}", list_files(found),
      project.options().is_for_entrants ? "Leave out all but one" : "Choose one with --main FILE"));
}

}  // namespace maze
