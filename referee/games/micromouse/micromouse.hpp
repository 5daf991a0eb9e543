// Find the centre, then run it fast. This is the protocol of the mms simulator: the mouse asks about walls,
// moves and draws, a command a line. Its score is its best run plus a tenth of all its driving, and lower is
// better. It need never stop.
#pragma once

#include <mutex>

#include "protocol/micromouse.hpp"
#include "protocol/mouse_path.hpp"
#include "referee/core/game.hpp"
#include "referee/games/carving.hpp"

namespace maze::micromouse {

class MouseMaze final : public Maze {
 public:
  explicit MouseMaze(Course course) : course_(std::move(course)) {}

  std::string text() const override { return format(course_); }
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;
  std::optional<Size> promised_size() const override { return cells_in(course_.grid.size()); }
  MazePtr another_of_size(Size size, std::uint64_t index) const override;

 private:
  Course course_;
  mutable std::once_flag finding_best_;
  mutable Path best_;
};

// The best possible run.
Path best_run(const Course& course);

Course generate(const Carving& carving, Random& random);
Course generate_hard(const Carving& carving, std::uint64_t index, Random& random);
// Whether a wall can go without leaving either of its posts bare.
bool is_spare(const Grid& grid, Point wall);

Game game();

}  // namespace maze::micromouse
