#pragma once

#include <map>

#include "referee/grade/submissions.hpp"
#include "referee/match/result_json.hpp"

namespace maze {

// How one submission did on the class's mazes.
struct Mark {
  struct Case {
    Verdict verdict;
    double credit;
    double time_s;
    std::string message;  // Its first line.
  };

  std::size_t mazes = 0;
  std::vector<Case> played{};  // Fewer than `mazes` if it could not run, or was stopped.

  double grade() const;  // From 0 to 100.
  std::size_t solved() const { return verdict_counts()[Verdict::solved]; }
  double mean_time_s() const;
  std::map<Verdict, std::size_t> verdict_counts() const;
  // "not-run" if there is none.
  std::string commonest_verdict() const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark::Case, verdict, credit, time_s, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, mazes, played)

struct Graded {
  Submission submission;
  Mark mark{};
  std::string error{};  // Why this machine could not judge it. Then it has no grade.

  // What an instructor should know beyond the figures. Often empty.
  std::string remarks() const;
};

// With two decimals at most.
std::string grade_text(double grade);

}  // namespace maze
