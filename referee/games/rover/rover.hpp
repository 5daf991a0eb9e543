// Mars, seen three cells at a time. Each turn the player gets the mapper's screen and answers with a line
// of L, R, M and Q. The last gold wins, a trap loses, and every line and command costs points.
#pragma once

#include "protocol/mars.hpp"
#include "referee/core/game.hpp"

namespace maze::rover {

class Planet final : public Maze {
 public:
  explicit Planet(Mars mars) : mars_(std::move(mars)) {}

  const Mars& mars() const { return mars_; }
  std::string text() const override;
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;

 private:
  Mars mars_;
};

// The cells where gold can go, nearest to the rover first.
std::vector<Point> vacant_cells(const Mars& mars);

MazePtr generate(const Parameters& options, Random& random);
MazePtr generate_hard(const Parameters& options, std::uint64_t index, Random& random);
MazePtr read(std::string_view text, const Parameters& options);
void host(Console& console, const MazePtr& given, const Parameters& options, Random& random);

inline constexpr std::array<std::string_view, 2> option_names{"--size", "--golds"};
inline constexpr Game game{"rover", option_names, generate, generate_hard, read, host};

}  // namespace maze::rover
