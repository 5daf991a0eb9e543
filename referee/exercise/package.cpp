#include "referee/exercise/package.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "referee/compare/near_miss.hpp"
#include "referee/exercise/package_files.hpp"
#include "referee/exercise/settings_file.hpp"
#include "referee/exercise/test_data.hpp"
#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"
#include "referee/program/languages.hpp"

namespace maze {
namespace {

using Paths = std::vector<fs::path>;

bool is_in_our_languages(const fs::path& program) {
  return std::ranges::any_of(package_files(program), [](const fs::path& file) {
    const std::string start = read_start(file, 100);
    return language_of(file) != nullptr &&
           !(start.starts_with("#!") && contains(start.substr(0, start.find('\n')), "python2"));
  });
}

bool is_runnable(const fs::path& program) {
  return has_scripts(program) || is_in_our_languages(program) ||
         (is_file(program) && (program.extension() == ".sh" || read_start(program, 2) == "#!"));
}

// The entries that could be programs.
Paths programs_in(const fs::path& folder) {
  if (has_scripts(folder)) return {folder};
  const std::set<fs::path> not_programs{".md", ".txt", ".yaml"};
  Paths programs;
  std::ranges::copy_if(package_entries(folder), std::back_inserter(programs), [&](const fs::path& entry) {
    return !is_header(entry) && !not_programs.contains(entry.extension()) && entry.stem() != "README" &&
           !package_files(entry).empty();
  });
  return programs;
}

std::optional<fs::path> only_program(const Paths& programs) {
  if (programs.empty()) return std::nullopt;
  if (programs.size() > 1)
    throw BadPackage(programs[1], fmt::format("only one such program is supported, and there is also {}",
                                              excerpt(programs[0].filename().native())));
  if (!is_runnable(programs[0]))
    throw BadPackage(programs[0],
                     fmt::format("it is not in {}, and has no `build` or `run` script", language_names()));
  return programs[0];
}

void find_programs(Package& package) {
  const fs::path& folder = package.folder;
  Paths validators = programs_in(folder / "output_validators");
  if (!package_files(folder / "output_validator").empty()) {
    const Paths inner = programs_in(folder / "output_validator");
    validators.push_back(inner.size() == 1 ? inner.front() : folder / "output_validator");
  }
  package.output_validator = only_program(validators);

  Paths generators;
  std::ranges::copy_if(programs_in(folder / "generators"), std::back_inserter(generators),
                       [](const fs::path& entry) { return entry.stem() == "generate"; });
  package.generator = only_program(generators);

  std::ranges::copy_if(package_entries(folder / "submissions/accepted"), std::back_inserter(package.accepted),
                       is_in_our_languages);
  const auto model = std::ranges::find(package.accepted, "model", &fs::path::stem);
  if (model != package.accepted.end()) package.accepted = {*model};
  for (const char* name : {"input_validators", "input_format_validators"})
    std::ranges::copy(programs_in(folder / name), std::back_inserter(package.input_validators));
  if (!std::ranges::all_of(package.input_validators, is_runnable)) package.input_validators.clear();
}

bool is_legacy(const SettingsFile& problem) {
  const std::string version = problem.text("problem_format_version");
  if (version.empty() || version.starts_with("legacy")) return true;
  if (version.starts_with("2023-07") || version.starts_with("2025-09")) return false;
  problem.refuse(
      fmt::format("`problem_format_version` {} is not supported; use legacy or 2025-09", excerpt(version)));
}

Judging judging_in(const SettingsFile& problem, const Package& package) {
  // In the current version, and in its folder, a validator is used just by being there.
  const bool is_implied = !is_legacy(problem) || fs::exists(package.folder / "output_validator");
  std::set<std::string> kinds;
  for (const char* key : {"type", "validation"}) {
    for (const std::string& word : problem.words(key)) {
      if (word != "pass-fail" && word != "default" && word != "custom" && word != "interactive")
        problem.refuse(fmt::format("{} is not supported", excerpt(fmt::format("{}: {}", key, word))));
      kinds.insert(word);
    }
  }
  const bool wants_validator = kinds.contains("custom") || kinds.contains("interactive");
  if (wants_validator && !package.output_validator)
    problem.refuse(
        "it asks for an output validator, but there is none in output_validator or output_validators");
  if (!package.output_validator) return Judging::comparison;
  if (!wants_validator && (!is_implied || kinds.contains("default"))) {
    problem.refuse(
        "there is an output validator, but it does not ask for one. Say `validation: custom` or "
        "`validation: custom interactive`, or remove the validator");
  }
  return kinds.contains("interactive") ? Judging::interactive : Judging::validator;
}

// DOMjudge keeps it in one of two files of its own.
std::optional<double> time_limit_for_domjudge(const fs::path& folder) {
  for (const auto& [name, label] : {std::pair{".timelimit", ""}, {"domjudge-problem.ini", "timelimit"}}) {
    std::string text = is_file(folder / name) ? read_package_text(folder / name) : "";
    std::ranges::replace_if(
        text, [](char c) { return c == '=' || c == '\'' || c == '"'; }, ' ');
    if (text.empty() || !contains(text, label)) continue;
    if (const auto seconds = number_after<double>(label, text); seconds > 0) return seconds;
    throw BadPackage(folder / name, "the time limit is not a number of seconds");
  }
  return std::nullopt;
}

void read_limits(const SettingsFile& limits, Package& package, CaseRules& rules) {
  constexpr double day_s = 86400;
  constexpr double most_mib = 1 << 20;
  limits.allow_only({"time_limit", "memory", "output", "validation_time", "validation_memory",
                     "validation_output", "compilation_time", "compilation_memory", "time_multiplier",
                     "time_multipliers", "time_safety_margin", "time_resolution"});
  package.time_limit_s = limits.number("time_limit", 0.01, day_s);
  if (!package.time_limit_s) package.time_limit_s = time_limit_for_domjudge(package.folder);
  if (const auto mib = limits.number("memory", 16, most_mib)) package.memory_mib = static_cast<int>(*mib);
  if (const auto mib = limits.number("output", 1, rules.output_mib))
    rules.output_mib = static_cast<int>(*mib);
  if (const auto seconds = limits.number("validation_time", 0.01, day_s))
    package.validator_limits.time_s = *seconds;
  if (const auto mib = limits.number("validation_memory", 16, most_mib))
    package.validator_limits.memory_mib = static_cast<int>(*mib);
}

// problem.yaml may have no keys but the format's, so ours are in a file beside it.
void read_near_misses(const SettingsFile& ours, CaseRules& rules) {
  ours.allow_only({"near_miss_credit", "key_words"});
  rules.near_miss_credit = ours.number("near_miss_credit", 0, 1).value_or(0);
  if (rules.near_miss_credit > 0 && rules.judging != Judging::comparison)
    ours.refuse("`near_miss_credit` cannot go with an output validator");
  for (const std::string& written : ours.words("key_words")) {
    const std::vector<std::string> words = NearMiss::words_of(written);
    if (words.size() != 1)
      ours.refuse(
          excerpt(written) +
          " cannot be a key word. A key word has only the letters a to z, and cannot be `a`, `the` or `or`");
    rules.key_words.insert(words.front());
  }
}

void require_known_layout(const fs::path& folder) {
  if (!fs::is_directory(folder / "data") && !fs::is_directory(folder / "generators"))
    throw BadPackage(folder, "this is no exercise: it has no data/sample or data/secret with .in files");
  if (is_file(folder / "problem.yml"))
    throw BadPackage(folder / "problem.yml", "the file must be called problem.yaml");
  for (const char* name : {"include", "graders", "static_validator"}) {
    if (!package_files(folder / name).empty())
      throw BadPackage(folder / name, "this is not supported, and could change a verdict");
  }
  const std::set<fs::path> known{"output_validator", "output_validators", "input_validators",
                                 "input_format_validators", "answer_validators"};
  for (const fs::path& entry : package_entries(folder)) {
    if (contains(entry.filename().native(), "validator") && !known.contains(entry.filename()) &&
        !package_files(entry).empty())
      throw BadPackage(entry, "a validator belongs inside output_validator/ or input_validators/");
  }
}

}  // namespace

bool has_scripts(const fs::path& program) { return is_file(program / "build") || is_file(program / "run"); }

Package read_package(const fs::path& folder) {
  require_known_layout(folder);
  const SettingsFile problem(folder / "problem.yaml");
  if (problem.has("time_limit") || problem.has("memory"))
    problem.refuse("limits go under `limits`, as in `limits: {time_limit: 2}`");
  problem.allow_only({"problem_format_version", "type", "validation", "validator_flags", "limits",
                      "languages", "name", "uuid", "version", "author", "credits", "source", "source_url",
                      "license", "rights_owner", "embargo_until", "keywords", "allow_file_writing"});
  if (problem.has("languages") && problem.words("languages") != std::vector<std::string>{"all"})
    problem.refuse("`languages` other than `all` are not supported");

  Package package{.folder = folder, .title = printable(problem.text("name"))};
  find_programs(package);
  CaseRules rules{judging_in(problem, package), problem.words("validator_flags")};
  read_limits(problem.section("limits"), package, rules);
  read_near_misses(SettingsFile(folder / "referee.yaml"), rules);
  read_test_data(rules, package);
  if (package.cases.empty() && !(package.generator && package.can_answer()))
    throw BadPackage(folder / "data", "there is no .in file in data/sample or data/secret");
  return package;
}

std::vector<fs::path> Package::parts() const {
  Paths found;
  for (const char* name :
       {"problem.yaml", "referee.yaml", "data", "generators", "input_validators", "input_format_validators",
        "output_validator", "output_validators", "submissions/accepted", "attachments", "lib"}) {
    if (fs::exists(folder / name)) found.push_back(folder / name);
  }
  return found;
}

std::string Package::digest() const {
  Digest digest;
  for (const fs::path& part : parts()) {
    for (const fs::path& file : package_files(part))
      digest.add(file.lexically_relative(folder).native()).add(read_file(file, SIZE_MAX));
  }
  return digest.hex();
}

std::string Package::statement() const {
  for (const char* name : {"statement", "problem_statement"}) {
    if (is_file(folder / name / "problem.en.md")) return read_package_text(folder / name / "problem.en.md");
    for (const fs::path& file : package_entries(folder / name)) {
      if (file.extension() == ".md") return read_package_text(file);
    }
  }
  return "";
}

}  // namespace maze
