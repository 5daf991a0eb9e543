#include <fmt/format.h>

#include "mazes/search.hpp"
#include "protocol/cave.hpp"
#include "referee/games/cave/cave.hpp"

namespace maze::cave {
namespace {

constexpr Size usual_size{20, 20};
constexpr int usual_treasures = 4;

Point any_cell(const Grid& grid, Random& random) {
  return {2 * random.below(grid.width() / 2) + 1, 2 * random.below(grid.height() / 2) + 1};
}

bool is_vacant(const Layout& cave, Point cell) {
  return cell != cave.start && cell != cave.exit && std::ranges::count(cave.treasures, cell) == 0;
}

// A cell's steps from the start and to the exit, beside those of the shortest route and the battery.
struct Position {
  int from_start;
  int to_exit;
  int shortest;
  int battery;

  bool is_in_reach() const { return from_start + to_exit <= battery; }
};

// Moves up to `count` treasures to cells that are `wanted`.
void move_treasures(Layout& cave, int battery, std::size_t count, bool (*wanted)(Position), Random& random) {
  const Distances from_start = distances_from(cave.grid, cave.start);
  const Distances to_exit = distances_from(cave.grid, cave.exit);
  auto cells = cave.grid.points_where([&](Point at) {
    return is_cell(at) && is_vacant(cave, at) &&
           wanted({from_start[at] / 2, to_exit[at] / 2, from_start[cave.exit] / 2, battery});
  });
  random.shuffle(cells);
  std::copy_n(cells.begin(), std::min({count, cells.size(), cave.treasures.size()}), cave.treasures.begin());
}

int most_treasures(const Layout& cave, int battery) {
  const auto haul = richest_route(cave, battery);
  return haul ? haul->treasures : -1;
}

int shortest_steps(const Layout& cave) {
  return static_cast<int>(shortest_route(cave.grid, cave.start, cave.exit).value().size() / 2);
}

// What a player gets who always goes for the nearest treasure that leaves enough for the exit.
int nearest_first_treasures(const Layout& cave, int battery) {
  const Distances to_exit = distances_from(cave.grid, cave.exit);
  std::vector<Point> left = cave.treasures;
  Point at = cave.start;
  for (int budget = 2 * battery, collected = 0;; ++collected) {
    const Distances from_here = distances_from(cave.grid, at);
    std::erase_if(left, [&](Point cell) { return cell == at || from_here[cell] + to_exit[cell] > budget; });
    if (left.empty()) return collected;
    at = std::ranges::min(left, {}, [&](Point cell) { return from_here[cell]; });
    budget -= from_here[at];
  }
}

// Caves are drawn from a profile until one is `suitable`.
struct CaveProfile {
  std::optional<double> loops{};
  std::optional<Algorithm> algorithm{};
  std::size_t moved = 0;  // Treasures that go to a `wanted` position.
  bool (*wanted)(Position) = nullptr;
  bool (*suitable)(const Layout&, int battery) = nullptr;
};

constexpr CaveProfile shortest_fills_battery{
    .loops = 0, .suitable = [](const Layout& cave, int battery) { return shortest_steps(cave) == battery; }};
constexpr CaveProfile treasure_on_the_way{
    .moved = 2, .wanted = [](Position at) { return at.from_start + at.to_exit == at.shortest; }};
constexpr CaveProfile treasure_beside_the_ends{
    .moved = 2, .wanted = [](Position at) { return at.from_start == 1 || at.to_exit == 1; }};

constexpr std::array<CaveProfile, 10> shortest_profiles{{
    {},
    {.loops = 0.1, .algorithm = Algorithm::backtracker},
    {.loops = 1},
    {.loops = 0, .algorithm = Algorithm::corridor},
    {.loops = 0.3},
    treasure_on_the_way,
    {.loops = 0.04, .algorithm = Algorithm::corridor},
    shortest_fills_battery,
    {.loops = 0,
     .suitable = [](const Layout& cave, int battery) { return shortest_steps(cave) == battery + 2; }},
    treasure_beside_the_ends,
}};

constexpr std::array<CaveProfile, 12> treasure_profiles{{
    {},
    // The best haul needs the whole battery.
    {.suitable =
         [](const Layout& cave, int battery) {
           return most_treasures(cave, battery) > std::max(0, most_treasures(cave, battery - 1));
         }},
    // One more treasure is just out of reach.
    {.suitable =
         [](const Layout& cave, int battery) {
           return most_treasures(cave, battery + 2) > most_treasures(cave, battery);
         }},
    {.suitable =
         [](const Layout& cave, int battery) {
           return nearest_first_treasures(cave, battery) < most_treasures(cave, battery);
         }},
    {.loops = 0,
     .moved = max_treasures,
     .wanted = [](Position at) { return !at.is_in_reach(); },
     .suitable = [](const Layout& cave, int battery) { return most_treasures(cave, battery) == 0; }},
    {.suitable = [](const Layout& cave,
                    int battery) { return most_treasures(cave, battery) == std::ssize(cave.treasures); }},
    // A treasure behind the exit, and the rest out of its way.
    {.loops = 0,
     .moved = 2,
     .wanted = [](Position at) { return at.is_in_reach() && at.from_start == at.shortest + at.to_exit; },
     .suitable =
         [](const Layout& cave, int battery) {
           Layout blocked = cave;
           blocked.grid[cave.exit] = Ground::wall;
           return std::ranges::any_of(distances_to(blocked.grid, cave.start, cave.treasures, unreachable),
                                      [](int steps) { return steps == unreachable; }) &&
                  most_treasures(cave, battery) == std::ssize(cave.treasures);
         }},
    {.loops = 1},
    treasure_on_the_way,
    shortest_fills_battery,
    // Dead ends in which the way back passes a treasure again.
    {.loops = 0, .moved = max_treasures, .wanted = [](Position at) { return at.is_in_reach(); }},
    treasure_beside_the_ends,
}};

}  // namespace

Layout build(const Wishes& wishes, Random& random) {
  const std::optional<int> battery = wishes.battery;
  const Size size = wishes.size.value_or(usual_size);
  const int room = std::min(max_treasures, size.area() - 2);
  const int treasures = wishes.treasures.value_or(std::min(usual_treasures, room));
  if (treasures < 0 || treasures > room) {
    throw std::invalid_argument(
        fmt::format("--treasures takes 0 to {} in a cave of {}x{} cells", room, size.width, size.height));
  }
  if (const int straight = size.width + size.height - 2; battery && *battery < straight) {
    throw std::invalid_argument(
        fmt::format("--battery {} is too short: the straight way through {}x{} cells takes {} steps",
                    *battery, size.width, size.height, straight));
  }

  const Algorithm algorithm = wishes.algorithm.value_or(any_algorithm(random));
  Layout cave{carve(size, algorithm, random), first_cell, last_cell(tiles_for(size)), {}};
  if (battery) shorten_crossing(cave.grid, *battery, random);
  add_loops(cave.grid, wishes.loops.value_or(random.chance(0.5) ? random.between(3, 15) / 100.0 : 0), random);
  while (std::ssize(cave.treasures) < treasures) {
    if (const Point cell = any_cell(cave.grid, random); is_vacant(cave, cell)) cave.treasures.push_back(cell);
  }
  return cave;
}

Layout build_hard(Wishes wishes, std::uint64_t index, Random& random) {
  const std::optional<int> battery = wishes.battery;
  const auto profiles = battery ? std::span<const CaveProfile>(treasure_profiles)
                                : std::span<const CaveProfile>(shortest_profiles);
  const CaveProfile& profile = profiles[index % profiles.size()];
  if (!wishes.loops) wishes.loops = profile.loops;
  if (!wishes.algorithm) wishes.algorithm = profile.algorithm;

  // Some variants have no suitable cave, so the search has a budget: a thousand tries at the usual size.
  for (std::int64_t budget = 1000L * (usual_size.area() + (1 << usual_treasures));;) {
    Layout cave = build(wishes, random);
    const int steps = battery.value_or(default_battery);
    if (profile.moved > 0) move_treasures(cave, steps, profile.moved, profile.wanted, random);
    budget -= cells_in(cave.grid.size()).area() + (battery ? 1 << cave.treasures.size() : 0);
    if (profile.suitable == nullptr || budget <= 0 || profile.suitable(cave, steps)) return cave;
  }
}

}  // namespace maze::cave
