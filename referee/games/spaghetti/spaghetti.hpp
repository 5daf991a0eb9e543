// An emoji maze. The bot gets a frame, answers with an arrow, and earns the next frame. Any route that
// arrives is solved. It may send moves ahead of the frames.
#pragma once

#include "referee/games/carving.hpp"
#include "referee/games/walk/walk.hpp"

namespace maze::spaghetti {

class EmojiMaze final : public WalkMaze {
 public:
  explicit EmojiMaze(Layout layout);

  std::string text() const override;
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;
};

MazePtr generate(const Parameters& parameters, Random& random);
MazePtr generate_hard(const Carving& wishes, std::uint64_t index, Random& random);

Game game();

}  // namespace maze::spaghetti
