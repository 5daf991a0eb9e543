#pragma once

#include "referee/grade/graded.hpp"
#include "referee/match/play.hpp"

namespace maze {

// Turns matches into what a student may be shown of them.
class ExampleWriter {
 public:
  // The command with which a student plays a file or folder, from `main_file` unless that is empty, on a maze
  // file.
  using RepeatCommand = std::function<std::string(const std::string& bot, const std::string& main_file,
                                                  const std::string& maze_file)>;

  ExampleWriter(RepeatCommand repeat_command, std::vector<fs::path> private_folders);

  // The next of `graded`'s examples. Only the first has a player.
  Json view(const Match& match, const Graded& graded) const;
  // Paths in the private folders become relative.
  std::string without_paths(std::string text) const;

 private:
  RepeatCommand repeat_command_;
  std::vector<fs::path> private_folders_;
};

}  // namespace maze
