#include <fmt/format.h>

#include "protocol/rover.hpp"
#include "referee/games/rover/rover.hpp"

namespace maze::rover {
namespace {

constexpr Size usual_size{15, 5};
constexpr int usual_golds = 4;

// A landscape in which the rover can reach at least `golds` cells, and most of the open ground.
Mars landscape(Size size, int golds, Random& random) {
  constexpr std::array mix{Terrain::empty, Terrain::empty, Terrain::empty, Terrain::hill, Terrain::trap};
  Mars mars{Map(size, Terrain::empty), {landing_site(size), random.pick(all_directions)}};
  for (int attempt = 0; attempt < 50; ++attempt) {
    for (Terrain& terrain : mars.map.values()) terrain = random.pick(mix);
    mars.map[mars.rover.position] = Terrain::empty;
    const auto reach = std::ssize(vacant_cells(mars));
    if (reach >= golds && 2 * (reach + 1) >= std::ranges::count(mars.map.values(), Terrain::empty))
      return mars;
  }
  // So much gold needs ground cleared for it.
  const auto outwards = region_around(mars.map, mars.rover.position, [](Terrain) { return true; });
  for (int i = 0; i <= golds; ++i) mars.map[outwards[i]] = Terrain::empty;
  return mars;
}

enum class Gold : std::uint8_t { anywhere, farthest, nearest };

MazePtr build(const Wishes& wishes, Gold where, Random& random) {
  const Size size = wishes.size.value_or(usual_size);
  const int golds = wishes.golds.value_or(std::min(usual_golds, size.area() - 1));
  if (golds < 1 || golds >= size.area()) {
    throw std::invalid_argument(fmt::format("--golds takes 1 to {} on a map of {}x{} cells", size.area() - 1,
                                            size.width, size.height));
  }
  Mars mars = landscape(size, golds, random);
  std::vector<Point> cells = vacant_cells(mars);
  if (where == Gold::anywhere) random.shuffle(cells);
  if (where == Gold::farthest) std::ranges::reverse(cells);
  for (int i = 0; i < golds; ++i) mars.map[cells[i]] = Terrain::gold;
  return std::make_shared<Planet>(std::move(mars));
}

}  // namespace

std::vector<Point> vacant_cells(const Mars& mars) {
  std::vector<Point> cells = region_around(mars.map, mars.rover.position, is_safe);
  std::erase_if(cells, [&](Point at) { return at == mars.rover.position || mars.map[at] == Terrain::gold; });
  return cells;
}

MazePtr generate(const Wishes& wishes, Random& random) { return build(wishes, Gold::anywhere, random); }

MazePtr generate_hard(const Wishes& wishes, std::uint64_t index, Random& random) {
  struct MapProfile {
    Size least = usual_size;
    Size most = usual_size;
    Gold gold = Gold::anywhere;
  };
  constexpr std::array<MapProfile, 9> profiles{{
      {},
      {.least = {5, 10}, .most = {20, 12}},
      {.least = {3, 3}, .most = {5, 5}},
      {.gold = Gold::farthest},
      {.least = {10, 2}, .most = {20, 3}},
      {.least = {2, 10}, .most = {3, 12}},
      {.least = {20, 12}, .most = {20, 12}, .gold = Gold::farthest},
      {.least = {3, 3}, .most = {20, 12}, .gold = Gold::nearest},
      {.least = {3, 3}, .most = {20, 12}},
  }};
  const MapProfile& profile = profiles[index % profiles.size()];
  Size size{random.between(profile.least.width, profile.most.width),
            random.between(profile.least.height, profile.most.height)};
  if (size.area() <= wishes.golds.value_or(0)) size = {20, 12};
  return build({.size = wishes.size.value_or(size), .golds = wishes.golds}, profile.gold, random);
}

}  // namespace maze::rover
