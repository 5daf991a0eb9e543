#pragma once

#include <vector>

#include "referee/match/result_json.hpp"

namespace maze {

// All that is kept of what happened on a secret case.
inline constexpr std::string_view secret_reason = "a secret case";

// How one submission did on the class's mazes.
struct Mark {
  struct Case {
    Verdict verdict;
    double credit;
    double time_s;
    std::string reason;
  };

  // Cases that failed alike.
  struct Failure {
    Verdict verdict;
    std::string cause;
    std::size_t count;
    std::string first_reason;
  };

  std::size_t mazes = 0;
  std::vector<Case> played{};  // Fewer than `mazes` if it could not run, or was stopped.
  std::string why_stopped{};
  std::string main_file{};
  std::size_t programs = 0;  // How many there were to choose from.

  std::size_t count(Verdict verdict) const;
  double total_credit() const;
  double mean_time_s() const;
  // The commonest first.
  std::vector<Failure> failures() const;
  // The commonest that is a failure, or else "solved", or "not-run".
  std::string verdict() const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark::Case, verdict, credit, time_s, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, mazes, played, why_stopped, main_file, programs)

}  // namespace maze
