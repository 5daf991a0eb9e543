#include "mazes/search.hpp"

#include <algorithm>

namespace maze {
namespace {

// Breadth-first search, a ring of equally distant tiles at a time.
class Flood {
 public:
  Flood(const Grid& grid, Point source)
      : marks_(grid.transformed([](Ground ground) { return Mark(ground); })), ring_{grid.index(source)} {
    marks_[source] = Mark::source;
  }

  std::span<const int> ring() const { return {ring_.data(), ring_size_}; }
  bool has_reached(Point tile) const { return marks_[tile] > Mark::unvisited; }

  // Calls `visit` with each step from a reached tile to the source.
  template <typename Visit>
  void trace_back(Point from, Visit visit) const {
    const auto offsets = marks_.offsets();
    for (const Mark* mark = &marks_[from]; *mark != Mark::source;) {
      // A straight run is predicted well, where each step would otherwise wait for the one before.
      const Mark straight = *mark;
      const auto way = static_cast<unsigned>(straight) % 4;
      for (; *mark == straight; mark += offsets[way]) visit(Direction(way));
    }
  }

  // A maze's branches are random, so this avoids branching on them.
  void advance() {
    if (next_.size() < 4 * ring_size_) next_.resize(8 * ring_size_);
    const auto offsets = marks_.offsets();
    Mark* const marks = marks_.values().data();
    int* end = next_.data();
    for (const int tile : ring()) {
#pragma GCC unroll 4
      for (const Direction way : all_directions) {
        const int neighbour = tile + offsets[ordinal(way)];
        const auto mark = static_cast<unsigned>(marks[neighbour]);
        const unsigned fresh = mark == static_cast<unsigned>(Mark::unvisited) ? 1 : 0;
        marks[neighbour] = Mark(mark + fresh * (3 + ordinal(opposite(way))));
        *end = neighbour;
        end += fresh;
      }
    }
    ring_size_ = end - next_.data();
    ring_.swap(next_);
  }

 private:
  // Ground's two values, then the source, then from 4 on the way back.
  enum class Mark : std::uint8_t { wall, unvisited, source };

  Board<Mark> marks_;
  std::vector<int> ring_;
  std::vector<int> next_;
  std::size_t ring_size_ = 1;
};

}  // namespace

std::optional<Route> shortest_route(const Grid& grid, Point from, Point to) {
  Flood flood(grid, to);
  std::size_t length = 0;
  for (; !flood.has_reached(from); ++length) {
    if (flood.ring().empty()) return std::nullopt;
    flood.advance();
  }
  Route route(length);
  flood.trace_back(from, [next = route.data()](Direction way) mutable { *next++ = way; });
  return route;
}

Distances distances_from(const Grid& grid, Point from, int limit) {
  Distances distances(grid.size(), unreachable);
  Flood flood(grid, from);
  for (int distance = 0; distance <= limit && !flood.ring().empty(); ++distance, flood.advance()) {
    for (const int tile : flood.ring()) distances[tile] = distance;
  }
  return distances;
}

std::vector<int> distances_to(const Grid& grid, Point from, std::span<const Point> targets, int limit) {
  Flood flood(grid, from);
  int radius = 0;
  for (const Point target : targets) {
    for (; !flood.has_reached(target) && radius < limit && !flood.ring().empty(); ++radius) flood.advance();
  }
  std::vector<int> distances;
  for (const Point target : targets) {
    int& distance = distances.emplace_back(flood.has_reached(target) ? 0 : unreachable);
    if (distance == 0) flood.trace_back(target, [&](Direction) { ++distance; });
  }
  return distances;
}

Route in_cell_steps(const Route& tile_steps) {
  Route route(tile_steps.size() / 2);
  for (std::size_t i = 0; i < route.size(); ++i) route[i] = tile_steps[2 * i];
  return route;
}

}  // namespace maze
