// An ASCII cave, sent whole. The bot prints one route, which must end on the exit, and exits cleanly.
// In `cave` the route must be a shortest one. In `treasure` it must fit the battery, collect as many
// treasures as possible, and follow a line that states its steps and treasures.
#pragma once

#include "referee/games/carving.hpp"
#include "referee/games/walk/walk.hpp"

namespace maze::cave {

class Cave final : public WalkMaze {
 public:
  // A battery makes it a cave of the treasure game.
  Cave(Layout layout, std::optional<int> battery);

  std::string text() const override;
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;
  std::optional<Size> promised_size() const override { return cells_in(layout().grid.size()); }
  MazePtr another_of_size(Size size, std::uint64_t index) const override;
};

struct Wishes : Carving {
  std::optional<int> treasures;
  std::optional<int> battery;  // Always set in the treasure game, and only there.
};

Layout build(const Wishes& wishes, Random& random);
Layout build_hard(Wishes wishes, std::uint64_t index, Random& random);
// Throws FormatError.
MazePtr read(std::optional<int> battery, std::string_view text);

Game shortest_route_game();
Game treasure_game();

}  // namespace maze::cave
