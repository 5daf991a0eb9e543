#include "mazes/generators.hpp"

#include "mazes/search.hpp"
#include "referee/games/games.hpp"
#include "referee/io/digest.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

std::int64_t floors_in(const Grid& grid) { return std::ranges::count(grid.values(), Ground::floor); }

bool is_enclosed_and_connected(const Grid& grid) {
  const Distances distances = distances_from(grid, first_cell);
  const auto is_wrong = [&](Point at) {
    const bool is_border = at.x == 0 || at.y == 0 || at.x + 1 == grid.width() || at.y + 1 == grid.height();
    return grid[at] == Ground::floor ? is_border || distances[at] == unreachable : is_cell(at);
  };
  return grid.points_where(is_wrong).empty();
}

bool is_tree(const Grid& grid) {
  return is_enclosed_and_connected(grid) && floors_in(grid) == 2 * cells_in(grid.size()).area() - 1;
}

class EachAlgorithm : public testing::TestWithParam<std::string_view> {
 protected:
  Algorithm algorithm_ = algorithm_named(GetParam()).value();
};

TEST_P(EachAlgorithm, CarvesATreeAtAnySize) {
  for_all_sizes(1, 30, [&](int width, int height, Random& random) {
    return is_tree(carve({width, height}, algorithm_, random));
  });
}

TEST_P(EachAlgorithm, NeedsNoDeepStack) {
  Random random(1);
  EXPECT_TRUE(is_tree(carve({500, 400}, algorithm_, random)));
}

TEST_P(EachAlgorithm, CanBeShortenedToAnyBatteryAndStaysATree) {
  for_all_sizes(2, 25, [&](int width, int height, Random& random) {
    Grid grid = carve({width, height}, algorithm_, random);
    const int battery = width + height - 2 + random.below(20);
    shorten_crossing(grid, battery, random);
    return is_tree(grid) && distances_from(grid, first_cell)[last_cell(grid.size())] <= 2 * battery;
  });
}

INSTANTIATE_TEST_SUITE_P(Generators, EachAlgorithm, testing::ValuesIn(algorithm_names));

TEST(Generators, TheCorridorHasNoJunction) {
  for_all_sizes(1, 30, [](int width, int height, Random& random) {
    const Grid grid = carve({width, height}, Algorithm::corridor, random);
    return std::ranges::count(distances_from(grid, first_cell).values(), floors_in(grid) - 1) == 1;
  });
}

TEST(Generators, LoopsOpenTheirShareOfTheWalls) {
  Random random(2);
  Grid grid = carve({50, 50}, Algorithm::prim, random);
  const auto before = floors_in(grid);
  add_loops(grid, 0.25, random);
  EXPECT_NEAR(floors_in(grid) - before, 49 * 49 / 4.0, 80);
  add_loops(grid, 1, random);
  EXPECT_EQ(floors_in(grid) - before, 49 * 49);
  EXPECT_TRUE(is_enclosed_and_connected(grid));
}

// Results files and marks name their mazes by seed, so these must hold on every platform and in every
// release.
TEST(Generators, ASeedGivesTheSameMazesEverywhere) {
  Words digests;
  for (const Game& game : built_in_games().all()) {
    Digest plain;
    Digest hard;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      Random random(seed);
      plain.add(game.generate({}, random)->text());
      random = Random::for_item(7, seed);
      hard.add(generate_in_group(game, "hard", seed, random)->text());
    }
    digests.push_back(std::string(game.name) + ' ' + plain.hex() + ' ' + hard.hex());
  }
  EXPECT_EQ(digests, lines_of(slurp(source_path("tests/data/golden-digests.txt"))));
}

}  // namespace
}  // namespace maze::test
