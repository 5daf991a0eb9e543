#pragma once

#include <span>

#include "referee/grade/gradebook/gradebook.hpp"
#include "referee/grade/graded.hpp"

namespace maze {

// A class, with each submission tied to its rows in a gradebook. Both must outlive it.
class Entries {
 public:
  // Sets each enrolment. Throws std::runtime_error if a row could be the wrong student's.
  Entries(const Gradebook& gradebook, std::span<Graded> all);

  std::vector<std::string> submissions_without_row() const;
  std::vector<std::string> rows_without_submission() const;
  // Both of those, as lines.
  std::string describe_unmatched() const;

  struct Filled {
    std::string text;
    std::vector<std::string> kept;  // Grades that were there already, and are not ours.
  };

  // Adds to each submission's `grades_written`.
  Filled fill(const Scheme& scheme);

 private:
  const Gradebook& gradebook_;
  std::span<Graded> all_;
  std::map<std::size_t, Graded*> owner_of_row_;
};

}  // namespace maze
