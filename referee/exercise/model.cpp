#include "referee/exercise/model.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/compare/comparison.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

constexpr std::size_t most_trials = 10;

}  // namespace

Model::Model(const Package& package, PackagePrograms& programs) : package_(package), programs_(programs) {
  if (package.accepted.empty()) return;
  const std::vector<PackageCase>& cases = package.cases;
  const auto known =
      std::ranges::find_if(cases, [](const PackageCase& each) { return each.answer.has_value(); });
  if (known != cases.end()) {
    trials_ = {*known};
  } else {
    std::copy_n(cases.begin(), std::min(cases.size(), most_trials), std::back_inserter(trials_));
  }
}

std::string Model::output_on(std::string_view input, const std::string& case_name) {
  return programs_.output_of(*programs_.model(), {}, input, "on " + case_name);
}

std::string Model::answer_to(std::string_view input, const CaseRules& rules, const std::string& case_name) {
  std::string answer = output_on(input, case_name);
  const std::lock_guard lock(checking_);
  if (is_checked_ || rules.judging != Judging::comparison) return answer;

  require_others_to_agree(input, answer, rules, case_name);
  if (!trials_.empty() && trials_.front().answer) {
    require_given_answer(trials_.front());
  } else if (trimmed(answer).empty()) {
    require_some_output();
  }
  is_checked_ = true;
  return answer;
}

void Model::require_given_answer(const PackageCase& known) {
  const std::string output = output_on(known.input, known.name);
  if (!Comparison(known.settings.rules.flags).find_difference(*known.answer, output)) return;
  throw BadPackage(
      package_.accepted.front(),
      fmt::format("its output on {} is not what the .ans file says. Correct one of them, since other cases "
                  "take their answers from this model solution",
                  printable(known.name.native())));
}

void Model::require_some_output() {
  for (const PackageCase& trial : trials_) {
    if (!trimmed(output_on(trial.input, trial.name)).empty()) return;
  }
  for (std::uint64_t seed = 0; package_.generator && seed < most_trials; ++seed) {
    if (!trimmed(output_on(programs_.generate(seed), "a generated input")).empty()) return;
  }
  throw BadPackage(
      package_.accepted.front(),
      "this model solution prints nothing. If that is right, add an empty .ans file to a sample");
}

// This finds a module or an old draft among the solutions.
void Model::require_others_to_agree(std::string_view input, std::string_view answer, const CaseRules& rules,
                                    const std::string& case_name) {
  for (const fs::path& other : std::span(package_.accepted).subspan(1)) {
    const std::string output = programs_.output_of(programs_.solution(other), {}, input, "on " + case_name);
    if (!Comparison(rules.flags).find_difference(answer, output)) continue;
    throw BadPackage(
        other,
        fmt::format("its output is not that of {}. Call the one that gives the answers model{}",
                    excerpt(package_.accepted.front().filename().native()), other.extension().native()));
  }
}

}  // namespace maze
