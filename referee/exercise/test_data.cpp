#include "referee/exercise/test_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/compare/comparison.hpp"
#include "referee/exercise/package_files.hpp"
#include "referee/exercise/settings_file.hpp"
#include "referee/sweep/maze_folder.hpp"

namespace maze {
namespace {

class DataReader {
 public:
  DataReader(const CaseRules& rules, Package& package) : rules_(rules), package_(package) {}

  void read() {
    const CaseSettings top = in_folder(data_, {rules_});
    package_.for_other_inputs = in_folder(data_ / "secret", top);
    // These test the validators, and no submission is run on them.
    const std::set<fs::path> not_cases{"invalid_input", "invalid_inputs", "invalid_output", "valid_output",
                                       "bad"};
    for (const fs::path& entry : package_entries(data_)) {
      if (entry.extension() == ".in") throw BadPackage(entry, "a case belongs in data/sample or data/secret");
      if (fs::is_directory(entry) && !not_cases.contains(entry.filename())) read_folder(entry, top);
    }
    std::ranges::stable_sort(package_.cases, std::greater(), &PackageCase::is_sample);
  }

 private:
  CaseSettings with_file(const fs::path& path, CaseSettings settings) {
    const SettingsFile file(path);
    file.allow_only({"output_validator_flags", "output_validator_args", "input_validator_flags",
                     "input_validator_args", "input_visualizer_args", "output_visualizer_args", "on_reject",
                     "grading", "full_feedback", "hint", "description"});
    if (file.has("grading") && file.text("grading") != "default")
      file.refuse("`grading: custom` is not supported");
    for (const char* key : {"output_validator_flags", "output_validator_args"}) {
      if (!file.has_key(key)) continue;
      settings.rules.flags = rules_.flags;
      std::ranges::copy(file.words(key), std::back_inserter(settings.rules.flags));
    }
    for (const char* key : {"input_validator_flags", "input_validator_args"}) {
      // Flags for each validator by name are not passed on, so none can confirm an input.
      if (file.has_map(key)) package_.input_validators.clear();
      if (!file.has_map(key) && file.has_key(key)) settings.input_flags = file.words(key);
    }
    try {
      if (settings.rules.judging == Judging::comparison) std::ignore = Comparison(settings.rules.flags);
    } catch (const std::invalid_argument& error) {
      throw BadPackage(is_file(path) ? path : package_.folder / "problem.yaml", error.what());
    }
    return settings;
  }

  CaseSettings in_folder(const fs::path& folder, const CaseSettings& above) {
    return with_file(folder / "test_group.yaml", with_file(folder / "testdata.yaml", above));
  }

  void read_folder(const fs::path& folder, const CaseSettings& above) {
    const CaseSettings settings = in_folder(folder, above);
    for (const fs::path& entry : package_entries(folder)) {
      if (entry.extension() == ".files") throw BadPackage(entry, "a case with `.files` is not supported");
      if (entry.extension() == ".ans" && !is_file(fs::path(entry).replace_extension(".in")))
        throw BadPackage(entry, "there is no .in file for this answer");
      const bool is_misnamed =
          (entry.extension() == ".txt" && entry.stem() != "README") || entry.extension() == ".IN" ||
          (entry.extension() == ".out" && !is_file(fs::path(entry).replace_extension(".ans")));
      if (is_misnamed) throw BadPackage(entry, "an input's name must end in .in, and its answer's in .ans");
      if (fs::is_directory(entry)) {
        read_folder(entry, settings);
      } else if (entry.extension() == ".in") {
        read_case(entry, settings);
      }
    }
  }

  void read_case(const fs::path& input, const CaseSettings& above) {
    const fs::path answer = fs::path(input).replace_extension(".ans");
    if (!is_file(answer) && !package_.can_answer()) {
      throw BadPackage(input,
                       fmt::format("there is no {}, and no model solution in submissions/accepted to make it",
                                   answer.filename().string()));
    }
    PackageCase& added = package_.cases.emplace_back(
        PackageCase{input.lexically_relative(data_), read_package_text(input), std::nullopt,
                    with_file(fs::path(input).replace_extension(".yaml"), above)});
    if (is_file(answer)) added.answer = read_answer(answer);
    bytes_ += added.input.size() + (added.answer ? added.answer->size() : 0);
    if (package_.cases.size() > max_folder_mazes || bytes_ > max_folder_bytes) {
      throw BadPackage(data_, fmt::format("it is over the limit of {} cases and {} MiB", max_folder_mazes,
                                          max_folder_bytes / mebibyte));
    }
  }

  const CaseRules& rules_;
  Package& package_;
  fs::path data_ = package_.folder / "data";
  std::size_t bytes_ = 0;
};

}  // namespace

void read_test_data(const CaseRules& rules, Package& package) { DataReader(rules, package).read(); }

}  // namespace maze
