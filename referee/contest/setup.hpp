// What a contest is played on. It is fixed when the contest first starts, so that all entries meet the same.
#pragma once

#include "referee/contest/store.hpp"
#include "referee/sweep/maze_folder.hpp"

namespace maze {

struct ContestOptions {
  MatchSettings settings;
  const GameTable& games;
  bool has_python_rules = false;
  std::optional<MazeFolder> mazes{};
  std::optional<std::size_t> count{};             // Of hidden mazes.
  std::map<std::string, std::string> starters{};  // By the ending of their file's name.
  fs::path data;
  int jobs = 0;
  std::vector<fs::path> allow_read{};
};

class ContestSetup {
 public:
  // Stores it, or throws if the store holds a contest that the options contradict.
  ContestSetup(const ContestOptions& options, Store& store);

  // Those that the contest began with.
  const Parameters& parameters() const { return parameters_; }
  bool has_python_rules() const { return has_python_rules_; }
  // Whether the start of Python is left out of a time. It is not in a contest from the first release.
  bool times_own_work() const { return times_own_work_; }
  const std::vector<MazePtr>& hidden_mazes() const { return hidden_mazes_; }

  // What an entrant sees played: a fresh maze, or else an exercise's first sample. Null if it has neither.
  MazePtr practice_maze() const;
  // Whether an entry must solve that too. The organiser's own mazes may be of another kind.
  bool is_practice_required() const { return is_generated_; }

 private:
  MazePtr fresh_maze() const;
  void begin(Store& store, const std::vector<MazePtr>& given) const;
  void recall_first_options(Store& store);
  [[noreturn]] void refuse(Store& store, const std::string& difference) const;
  void require_same_contest(Store& store, const std::vector<MazePtr>& given) const;
  std::vector<MazePtr> stored_mazes(Store& store) const;
  std::vector<MazePtr> given_mazes() const;

  const ContestOptions& options_;
  const Game& game_;
  Parameters parameters_;
  Parameters practice_parameters_ = parameters_;
  bool has_python_rules_ = false;
  bool times_own_work_ = false;
  bool is_generated_ = false;
  std::vector<MazePtr> hidden_mazes_;
};

}  // namespace maze
