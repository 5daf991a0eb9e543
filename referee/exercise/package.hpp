// Reads a folder in the problem package format, in its legacy or its current version. Nothing is run.
#pragma once

#include <optional>

#include "referee/match/test_case.hpp"

namespace maze {

// What is wrong with a package, or what it needs that is not supported.
class BadPackage : public std::runtime_error {
 public:
  BadPackage(const fs::path& file, const std::string& cause)
      : std::runtime_error(file.string() + ": " + cause) {}
};

// What problem.yaml and the folders above a case say about it.
struct CaseSettings {
  CaseRules rules;
  std::vector<std::string> input_flags{};
};

struct PackageCase {
  fs::path name;  // Of its input, under data/.
  std::string input;
  std::optional<std::string> answer;
  CaseSettings settings;

  bool is_sample() const { return *name.begin() == "sample"; }
};

struct Package {
  fs::path folder;
  std::string title;
  std::optional<double> time_limit_s;
  std::optional<int> memory_mib;
  Limits validator_limits{20, 2048};
  std::vector<PackageCase> cases;  // In order of name, but with the samples first.
  CaseSettings for_other_inputs;   // Those of data/secret.

  std::optional<fs::path> output_validator;
  std::optional<fs::path> generator;
  std::vector<fs::path> accepted;          // Those in our languages, or only the one that is called model.
  std::vector<fs::path> input_validators;  // None unless all of them can be run.

  bool is_interactive() const { return for_other_inputs.rules.judging == Judging::interactive; }
  // Whether an input can be judged without an answer file.
  bool can_answer() const { return is_interactive() || !accepted.empty(); }
  // All that can bear on a verdict. Its programs can read nothing else, so the digest of these is enough.
  std::vector<fs::path> parts() const;
  std::string digest() const;
  // In Markdown. Empty if there is none in that form.
  std::string statement() const;
};

// Throws BadPackage.
Package read_package(const fs::path& folder);

// Whether it is a folder with a `build` or a `run` script.
bool has_scripts(const fs::path& program);

}  // namespace maze
