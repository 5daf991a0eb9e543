#pragma once

#include "referee/grade/marks_folder.hpp"
#include "referee/program/builder.hpp"
#include "referee/sweep/plan.hpp"

namespace maze {

inline constexpr std::size_t max_graded_mazes = 10'000;

// Finds and builds its program, or else sets its problem.
std::optional<Bot> prepare_submission(Worker& worker, Builder& builder, Submission& submission);

struct Grader {
  Supervisor& supervisor;
  Builder& builder;
  const Plan& plan;
  const MarksFolder& folder;
  int jobs;
  // The command with which a student plays their program on a maze file.
  std::function<std::string(const std::string& bot, const std::string& maze_file)> repeat_command;

  // Fills in every mark, and writes the feedback of each submission that has changed. Returns how many had.
  std::size_t mark_all(std::vector<Graded>& all) const;

 private:
  // Returns whether it was judged anew.
  bool mark(Worker& worker, Graded& graded, std::span<const MazePtr> mazes) const;
};

}  // namespace maze
