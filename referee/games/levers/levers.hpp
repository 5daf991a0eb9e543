// The bot is the game and the referee is the player. The bot gets a whole script of input lines, and must
// print what the reference host prints, word for word, and exit cleanly.
#pragma once

#include "protocol/levers.hpp"
#include "referee/core/game.hpp"

namespace maze::levers {

class PlayerScript final : public Maze {
 public:
  explicit PlayerScript(Script lines) : lines_(std::move(lines)) {}

  std::string text() const override { return format(lines_); }
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;

 private:
  Script lines_;
};

// The walk that the first `lines` of a script take.
Animation animate_script(const Script& script, std::size_t lines, std::size_t most_frames);

MazePtr generate(const Parameters& parameters, Random& random);
// The groups: only legal moves in lower case; then every wall, in both cases; then lines that are no answer.
MazePtr generate_plain(const Parameters& parameters, std::uint64_t index, Random& random);
MazePtr generate_hard(const Parameters& parameters, std::uint64_t index, Random& random);
MazePtr generate_junk(const Parameters& parameters, std::uint64_t index, Random& random);

Game game();

}  // namespace maze::levers
