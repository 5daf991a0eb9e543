#include "mazes/search.hpp"
#include "protocol/spaghetti.hpp"
#include "referee/core/minimise.hpp"
#include "referee/games/spaghetti/spaghetti.hpp"

namespace maze::spaghetti {
namespace {

// Walls up what the start cannot reach. Fails if that includes the exit.
bool seal_off(Layout& layout) {
  const Distances distances = distances_from(layout.grid, layout.start);
  layout.grid =
      distances.transformed([](int steps) { return steps == unreachable ? Ground::wall : Ground::floor; });
  return layout.start != layout.exit && layout.grid[layout.exit] == Ground::floor;
}

// Keeps the top left corner, and pulls the start and the exit inside.
Layout cropped(const Layout& layout, Size size) {
  const Point last = last_cell(size);
  const auto pulled_in = [&](Point at) { return Point{std::min(at.x, last.x), std::min(at.y, last.y)}; };
  Layout result{Grid(size, Ground::wall), pulled_in(layout.start), pulled_in(layout.exit), {}};
  // What is cut off folds onto the last row and column, so that every route survives.
  for (int y = 1; y + 1 < layout.grid.height(); ++y) {
    for (int x = 1; x + 1 < layout.grid.width(); ++x) {
      if (layout.grid[{x, y}] == Ground::floor) result.grid[pulled_in({x, y})] = Ground::floor;
    }
  }
  return result;
}

}  // namespace

void EmojiMaze::shrink(const StillFails& still_fails) const {
  Layout smallest = layout();
  const auto adopt = [&](Layout candidate) {
    if (!seal_off(candidate) || !still_fails(std::make_shared<EmojiMaze>(candidate))) return false;
    smallest = std::move(candidate);
    return true;
  };

  // Most faults show on some tiny maze, and trying those beats cutting down a large one.
  constexpr std::array<Size, 5> tiny_sizes{{{5, 5}, {7, 5}, {5, 7}, {7, 7}, {9, 9}}};
  Random random(0);
  for (const Size size : tiny_sizes) {
    for (const int profile : {0, 3, 4, 7, 8, 9}) {
      if (size.area() >= smallest.grid.size().area()) break;
      adopt(dynamic_cast<const WalkMaze&>(*generate_hard({.size = size}, profile, random)).layout());
    }
  }

  for (int Size::*side : {&Size::width, &Size::height, &Size::width}) {
    const Layout whole = smallest;
    least_failing(min_side / 2, whole.grid.size().*side / 2, [&](int cells) {
      Size size = whole.grid.size();
      size.*side = 2 * cells + 1;
      return adopt(cropped(whole, size));
    });
  }
}

}  // namespace maze::spaghetti
