#pragma once

#include <map>

#include "referee/grade/mark.hpp"
#include "referee/sweep/plan.hpp"

namespace maze {

using Weights = std::map<std::string, double>;

// As in "small=3,large=1". Throws std::invalid_argument with what it takes.
Weights parse_weights(std::string_view text);

// The instructor's choices on how credit becomes a grade. They can change without anyone being judged again.
struct SchemeOptions {
  std::optional<Weights> weights{};
  std::optional<double> late_penalty{};  // In percent of the grade earned.
  std::optional<double> points{};
};

class Scheme {
 public:
  struct GroupScore {
    std::string name;
    double share;  // Of the grade. The shares add up to 1.
    std::size_t cases = 0;
    std::size_t solved = 0;
    double mean_credit = 0;
  };

  // Throws std::invalid_argument for weights that do not fit the plan.
  Scheme(const Plan& plan, SchemeOptions options);

  const SchemeOptions& options() const { return options_; }
  const std::string& group_of(std::size_t index) const { return groups_[group_of_case_.at(index)].name; }
  // The part of the grade that hangs on one case.
  double share_of(std::size_t index) const;
  std::vector<GroupScore> by_group(const Mark& mark) const;
  // From 0 to 100, before any penalty.
  double earned(const Mark& mark) const;

 private:
  SchemeOptions options_;
  std::vector<GroupScore> groups_;
  std::vector<std::size_t> group_of_case_;
};

}  // namespace maze
