// Mars, seen three cells at a time. Each turn the player gets the mapper's screen and answers with a line
// of L, R, M and Q. The last gold wins, a trap loses, and every line and command costs points.
#pragma once

#include <mutex>

#include "protocol/mars.hpp"
#include "referee/core/game.hpp"

namespace maze::rover {

class Planet final : public Maze {
 public:
  explicit Planet(Mars mars) : mars_(std::move(mars)) {}

  const Mars& mars() const { return mars_; }
  // Worked out when first asked for.
  int par() const;
  std::string text() const override;
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;

 private:
  Mars mars_;
  mutable std::once_flag finding_par_;
  mutable int par_ = 0;
};

// The cells where gold can go, nearest to the rover first.
std::vector<Point> vacant_cells(const Mars& mars);

struct Wishes {
  std::optional<Size> size{};
  std::optional<int> golds{};
};

MazePtr generate(const Wishes& wishes, Random& random);
MazePtr generate_hard(const Wishes& wishes, std::uint64_t index, Random& random);
void play_by_hand(Console& console, const MazePtr& given, const Wishes& wishes, Random& random);

Game game();

}  // namespace maze::rover
