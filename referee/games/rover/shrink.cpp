#include "protocol/rover.hpp"
#include "referee/core/minimise.hpp"
#include "referee/games/rover/rover.hpp"

namespace maze::rover {
namespace {

// The part around the rover. Gold that is lost or cut off moves to the farthest cells that are left.
std::optional<Mars> cropped(const Mars& whole, Size size) {
  Mars part{Map(size, Terrain::empty), {landing_site(size), whole.rover.heading}};
  const auto origin = [&](Point at) {
    return whole.map[{at.x + whole.rover.position.x - part.rover.position.x,
                      at.y + whole.rover.position.y - part.rover.position.y}];
  };
  for (int i = 0; i < size.area(); ++i) {
    if (!is_safe(origin(part.map.point(i)))) part.map[i] = origin(part.map.point(i));
  }
  std::vector<Point> cells = vacant_cells(part);
  std::stable_partition(cells.begin(), cells.end(), [&](Point at) { return origin(at) != Terrain::gold; });
  const auto golds = std::ranges::count(whole.map.values(), Terrain::gold);
  if (std::ssize(cells) < golds) return std::nullopt;
  for (const Point at : std::span(cells).last(golds)) part.map[at] = Terrain::gold;
  return part;
}

}  // namespace

void Planet::shrink(const StillFails& still_fails) const {
  Mars simplest = mars_;
  const auto adopt = [&](const std::optional<Mars>& candidate) {
    if (!candidate || !still_fails(std::make_shared<Planet>(*candidate))) return false;
    simplest = *candidate;
    return true;
  };
  const auto crop = [&] {
    if (simplest.rover.position != landing_site(simplest.map.size())) return;
    for (int Size::*side : {&Size::width, &Size::height}) {
      const Mars whole = simplest;
      least_failing(min_side, whole.map.size().*side, [&](int cells) {
        Size size = whole.map.size();
        size.*side = cells;
        return adopt(cropped(whole, size));
      });
    }
  };

  crop();
  const Mars rough = simplest;
  const auto obstacles = rough.map.points_where([&](Point at) { return !is_safe(rough.map[at]); });
  minimise(obstacles, [&](const std::vector<Point>& kept) {
    Mars candidate = rough;
    for (const Point at : obstacles) candidate.map[at] = Terrain::empty;
    for (const Point at : kept) candidate.map[at] = rough.map[at];
    return adopt(candidate);
  });
  crop();
}

}  // namespace maze::rover
