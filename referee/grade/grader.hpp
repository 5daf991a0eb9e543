#pragma once

#include "referee/grade/candidates.hpp"
#include "referee/grade/marks_folder.hpp"
#include "referee/grade/reports/examples.hpp"

namespace maze {

inline constexpr std::size_t max_graded_mazes = 10'000;

// Plays a class on the plan's mazes.
struct Grader {
  Builder& builder;
  const Plan& plan;
  const Scheme& scheme;
  MarksFolder& folder;
  ExampleWriter examples;

  // Fills in every mark, from its record where nothing has changed. Returns how many were judged.
  std::size_t mark_all(Supervisor& supervisor, int jobs, std::span<Graded> all) const;

 private:
  // Returns whether it was judged.
  bool mark(Worker& worker, Graded& graded, std::span<const MazePtr> mazes) const;
  void judge(Worker& worker, Graded& graded, std::vector<Attempt>& candidates,
             std::span<const MazePtr> mazes) const;
};

}  // namespace maze
