// An emoji maze. The bot gets a frame, answers with an arrow, and earns the next frame. Any route that
// arrives is solved. It may send moves ahead of the frames.
#pragma once

#include "referee/games/walk/walk.hpp"

namespace maze::spaghetti {

class EmojiMaze final : public WalkMaze {
 public:
  explicit EmojiMaze(Layout layout);

  std::string text() const override;
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;
};

MazePtr generate(const Parameters& options, Random& random);
MazePtr generate_hard(const Parameters& options, std::uint64_t index, Random& random);
MazePtr read(std::string_view text, const Parameters& options);
void host(Console& console, const MazePtr& given, const Parameters& options, Random& random);

inline constexpr std::array<std::string_view, 3> option_names{"--size", "--algorithm", "--loops"};
inline constexpr Game game{"spaghetti", option_names, generate, generate_hard, read, host};

}  // namespace maze::spaghetti
