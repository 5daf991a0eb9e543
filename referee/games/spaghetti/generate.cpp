#include <fmt/format.h>

#include "protocol/spaghetti.hpp"
#include "referee/games/spaghetti/spaghetti.hpp"

namespace maze::spaghetti {
namespace {

constexpr int usual_least = 11;
constexpr int usual_most = 61;

int odd_between(int least, int most, Random& random) { return 2 * random.between(least / 2, most / 2) + 1; }

Layout build(const Carving& wishes, Random& random) {
  const Size size = wishes.size.value_or(
      Size{odd_between(usual_least, usual_most, random), odd_between(usual_least, usual_most, random)});
  if (size.width % 2 == 0 || size.height % 2 == 0) {
    throw std::invalid_argument(fmt::format("--size needs an odd width and height, such as {}x{}",
                                            size.width / 2 * 2 + 1, size.height / 2 * 2 + 1));
  }
  const Algorithm algorithm = wishes.algorithm.value_or(any_algorithm(random));
  Grid grid = carve(cells_in(size), algorithm, random);
  add_loops(grid, wishes.loops.value_or(0), random);
  return {std::move(grid), first_cell, last_cell(size), {}};
}

enum class Ends : std::uint8_t { corners, swapped, anywhere, adjacent, exit_in_the_middle };

struct MazeProfile {
  Size least{usual_least, usual_least};
  Size most{usual_most, usual_most};
  double loops = 0;
  Ends ends = Ends::corners;
  std::optional<Algorithm> algorithm{};
};

constexpr std::array<MazeProfile, 14> profiles{{
    {},
    {.least = {41, min_side}, .most = {usual_most, 9}},
    {.least = {min_side, 41}, .most = {9, usual_most}},
    {.loops = 0.15},
    {.ends = Ends::anywhere},
    {.least = {usual_most, usual_most}, .algorithm = Algorithm::corridor},
    {.least = {min_side, min_side}, .most = {7, 7}},
    {.loops = 1, .ends = Ends::anywhere},
    {.ends = Ends::swapped},
    {.loops = 0.3, .ends = Ends::exit_in_the_middle},
    {.most = {21, 21}, .ends = Ends::adjacent},
    {.least = {usual_most, usual_most}, .loops = 1},
    {.least = {min_side, min_side}, .most = {9, 9}, .loops = 0.3, .ends = Ends::anywhere},
    {.least = {51, 51}, .ends = Ends::anywhere, .algorithm = Algorithm::backtracker},
}};

// Turns each place with four open passages into part of a room.
void remove_pillars(Grid& grid) {
  for (int y = 2; y + 1 < grid.height(); y += 2) {
    for (int x = 2; x + 1 < grid.width(); x += 2) {
      const auto is_open = [&](Direction way) { return grid[step({x, y}, way)] == Ground::floor; };
      if (std::ranges::all_of(all_directions, is_open)) grid[{x, y}] = Ground::floor;
    }
  }
}

void place_ends(Layout& layout, Ends ends, Random& random) {
  const Grid& grid = layout.grid;
  const auto draw_until_floor = [&](auto draw) {
    Point at = draw();
    while (grid[at] == Ground::wall || at == layout.start) at = draw();
    return at;
  };
  const auto anywhere = [&] { return grid.point(random.below(grid.size().area())); };
  if (ends == Ends::swapped) std::swap(layout.start, layout.exit);
  if (ends == Ends::anywhere || ends == Ends::adjacent) layout.start = draw_until_floor(anywhere);
  if (ends == Ends::anywhere) layout.exit = draw_until_floor(anywhere);
  if (ends == Ends::adjacent) {
    layout.exit = draw_until_floor([&] { return step(layout.start, random.pick(all_directions)); });
  }
  if (ends == Ends::exit_in_the_middle) layout.exit = {grid.width() / 4 * 2 + 1, grid.height() / 4 * 2 + 1};
}

}  // namespace

MazePtr generate(const Parameters& parameters, Random& random) {
  return std::make_shared<EmojiMaze>(build(carving_in(parameters), random));
}

MazePtr generate_hard(const Carving& wishes, std::uint64_t index, Random& random) {
  const MazeProfile& profile = profiles[index % profiles.size()];
  const Size size{odd_between(profile.least.width, profile.most.width, random),
                  odd_between(profile.least.height, profile.most.height, random)};
  Layout layout = build({.size = wishes.size.value_or(size),
                         .algorithm = wishes.algorithm ? wishes.algorithm : profile.algorithm,
                         .loops = wishes.loops.value_or(profile.loops)},
                        random);
  if (random.chance(0.7)) remove_pillars(layout.grid);
  place_ends(layout, profile.ends, random);
  return std::make_shared<EmojiMaze>(std::move(layout));
}

}  // namespace maze::spaghetti
