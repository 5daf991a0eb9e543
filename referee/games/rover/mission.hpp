#pragma once

#include <optional>

#include "protocol/rover.hpp"
#include "referee/core/verdict.hpp"

namespace maze::rover {

// Where the first character that is no command stands, or npos.
std::size_t find_bad_command(std::string_view line);

// The state of one game: the hidden Mars, and the screen that shows only what was seen.
class Mission {
 public:
  explicit Mission(const Mars& mars);

  const Screen& screen() const { return screen_; }
  // The true map as it is now.
  Mars truth() const { return {hidden_, screen_.seen.rover}; }
  // Solved, trapped or unfinished, once the game is over.
  std::optional<Verdict> ending() const { return ending_; }

  // Runs a line of valid commands, as far as the game goes, and calls `after_each` command.
  template <typename Callback>
  void run(std::string_view line, Callback after_each) {
    ++screen_.counters.lines;
    for (std::size_t i = 0; i < line.size() && !ending_; ++i) {
      obey(line[i]);
      after_each();
    }
  }

 private:
  void obey(char command);
  void advance();
  void look();

  Map hidden_;
  Screen screen_;
  std::optional<Verdict> ending_;
};

}  // namespace maze::rover
