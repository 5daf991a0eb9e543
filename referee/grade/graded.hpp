#pragma once

#include "referee/grade/download/submission.hpp"
#include "referee/grade/overrides.hpp"
#include "referee/grade/scheme.hpp"

namespace maze {

// What the gradebook says of a submission.
struct Enrolment {
  struct Member {
    std::string id;
    std::string name;
  };

  std::vector<Member> members{};  // Several for a team, and none if it has no row.
  std::string assignment{};
  double points = 0;
  bool tells_lateness = false;
  bool is_late = false;
};

// One row of the class.
struct Graded {
  Submission submission;
  Mark mark{};
  Json examples = Json::array();  // Of its failures, as the feedback page shows them.
  Enrolment enrolment{};
  Override by_instructor{};
  std::vector<double> grades_written{};  // To a gradebook, by any run.

  // The gradebook's, where there is one.
  std::string name() const;
  bool is_late() const { return submission.is_late || enrolment.is_late; }
  // From 0 to 100. There is none for work that was not run, unless the instructor has given one.
  std::optional<double> grade(const Scheme& scheme) const;
  // The same, but 0 for work that was not run by its own fault.
  std::optional<double> listed_grade(const Scheme& scheme) const;
  // What a grade of 100 is worth.
  double full_points(const Scheme& scheme) const;
  // Its grade on that scale.
  std::optional<double> points(const Scheme& scheme) const;
  // In percent of what it earned. None is taken from a grade that the instructor gave.
  double late_penalty(const Scheme& scheme) const;
  // What a reader should know beyond the figures. Often empty.
  std::string remarks() const;
};

// With two decimals at most. Empty if there is none.
std::string grade_text(std::optional<double> grade);

}  // namespace maze
