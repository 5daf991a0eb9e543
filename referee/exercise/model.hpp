#pragma once

#include "referee/exercise/programs.hpp"

namespace maze {

// The answers of a package's model solution. A wrong one would fail the right students, so the model is
// checked before its first answer is used. Threads may share it.
class Model {
 public:
  // The package must still have its cases.
  Model(const Package& package, PackagePrograms& programs);

  // Throws HelperFailure if the model fails on this case, and BadPackage if it cannot be trusted.
  std::string answer_to(std::string_view input, const CaseRules& rules, const std::string& case_name);

 private:
  std::string output_on(std::string_view input, const std::string& case_name);
  void require_given_answer(const PackageCase& known);
  void require_some_output();
  void require_others_to_agree(std::string_view input, std::string_view answer, const CaseRules& rules,
                               const std::string& case_name);

  const Package& package_;
  PackagePrograms& programs_;
  std::vector<PackageCase> trials_;  // One with an answer file, or else a few without.
  std::mutex checking_;
  bool is_checked_ = false;
};

}  // namespace maze
