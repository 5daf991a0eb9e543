#pragma once

#include "referee/grade/download/submission.hpp"
#include "referee/grade/gradebook/gradebook.hpp"

namespace maze {

// Finds the rows of a gradebook that a submission belongs to.
class RowFinder {
 public:
  explicit RowFinder(const Gradebook& gradebook);

  // One, or one for each member of a team, or none. Throws std::runtime_error if its id is somebody else's.
  std::vector<std::size_t> rows_of(const Submission& submission) const;

 private:
  using Rows = std::vector<std::size_t>;
  using Index = std::map<std::string, Rows>;

  Rows in_worksheet(const Submission& submission) const;
  Rows team_of(const Submission& submission) const;

  const Gradebook& gradebook_;
  Index by_id_;
  Index by_login_;
  Index by_name_;
  Index by_group_;
};

}  // namespace maze
