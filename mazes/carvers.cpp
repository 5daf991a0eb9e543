#include "mazes/carvers.hpp"

#include <algorithm>
#include <vector>

namespace maze {
namespace {

// Up to four directions, collected without branches.
class Choices {
 public:
  template <typename Predicate>
  explicit Choices(Predicate allowed) {
    for (const Direction way : all_directions) {
      ways_[count_] = way;
      count_ += allowed(way) ? 1 : 0;
    }
  }
  bool empty() const { return count_ == 0; }
  Direction pick(Random& random) const { return ways_[random.below(count_)]; }

 private:
  std::array<Direction, 4> ways_{};
  int count_ = 0;
};

int any_cell(const Cells& cells, Random& random) {
  return cells.index({random.below(cells.size().width), random.below(cells.size().height)});
}

class DisjointSets {
 public:
  explicit DisjointSets(int count) : parent_({count, 1}, -1) {}

  void prefetch(int item) const { __builtin_prefetch(&parent_[item]); }

  bool unite(int first, int second) {
    first = root(first);
    second = root(second);
    if (first == second) return false;
    if (parent_[first] > parent_[second]) std::swap(first, second);
    parent_[first] += parent_[second];
    parent_[second] = first;
    return true;
  }

 private:
  int root(int item) {
    int top = item;
    while (parent_[top] >= 0) top = parent_[top];
    if (top != item) parent_[item] = top;
    return top;
  }

  Board<int> parent_;  // A root holds minus the size of its set.
};

// A rectangle of cells: `length` of them in direction `along` by `breadth` in direction `across`.
struct Area {
  int corner;
  Direction along;
  int length;
  Direction across;
  int breadth;

  void transpose() {
    std::swap(along, across);
    std::swap(length, breadth);
  }
};

int travel(const Cells& cells, int from, Direction way, int distance) {
  return from + distance * cells.beside(0, way);
}

void join_line(Cells& cells, int from, Direction way, int length) {
  for (int joined = 1; joined < length; ++joined, from = cells.beside(from, way)) cells.join(from, way);
}

// Splits areas until each is a straight line. `split` gets one that is at least two cells each way.
template <typename Split>
void subdivide(Cells& cells, Area whole, Split split) {
  std::vector<Area> pending{whole};
  while (!pending.empty()) {
    Area area = pending.back();
    pending.pop_back();
    if (area.length == 1) area.transpose();
    if (area.breadth == 1) {
      join_line(cells, area.corner, area.along, area.length);
    } else {
      split(area, pending);
    }
  }
}

Area whole_area(const Cells& cells) {
  return {cells.index({0, 0}), Direction::right, cells.size().width, Direction::down, cells.size().height};
}

}  // namespace

Cells::Cells(Size size)
    : size_(size), flags_({size.width + 2, size.height + 2}, taken), offsets_(flags_.offsets()) {
  for (int y = 1; y <= size.height; ++y) std::ranges::fill(flags_.row(y).subspan(1, size.width), 0);
}

Grid Cells::to_grid() const {
  Grid grid(tiles_for(size_), Ground::wall);
  for (int y = 0; y < size_.height; ++y) {
    const auto flags = flags_.row(y + 1).subspan(1, size_.width);
    const auto level = grid.row(2 * y + 1);
    const auto below = grid.row(2 * y + 2);
    for (std::size_t x = 0; x < flags.size(); ++x) {
      level[2 * x + 1] = Ground::floor;
      level[2 * x + 2] = Ground((flags[x] & open_right) != 0);
      below[2 * x + 1] = Ground((flags[x] & open_down) != 0);
    }
  }
  return grid;
}

void carve_backtracker(Cells& cells, Random& random) {
  Route trail;
  int cell = any_cell(cells, random);
  while (true) {
    cells.take(cell);
    const Choices fresh([&](Direction way) { return !cells.is_taken(cells.beside(cell, way)); });
    if (!fresh.empty()) {
      const Direction way = fresh.pick(random);
      cells.join(cell, way);
      cell = cells.beside(cell, way);
      trail.push_back(way);
    } else if (trail.empty()) {
      return;
    } else {
      cell = cells.beside(cell, opposite(trail.back()));
      trail.pop_back();
    }
  }
}

void carve_kruskal(Cells& cells, Random& random) {
  std::vector<int> walls;  // Twice the cell's index, plus one for the wall below it.
  reserve_in_huge_pages(walls, 2 * static_cast<std::size_t>(cells.size().area()));
  for (int y = 0; y < cells.size().height; ++y) {
    for (int x = 0; x < cells.size().width; ++x) {
      if (x + 1 < cells.size().width) walls.push_back(2 * cells.index({x, y}));
      if (y + 1 < cells.size().height) walls.push_back(2 * cells.index({x, y}) + 1);
    }
  }
  random.shuffle(walls);

  const auto side = [](int wall) { return Direction(1 + wall % 2); };
  constexpr std::size_t lookahead = 24;
  DisjointSets sets(cells.index_limit());
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const int soon = walls[std::min(i + lookahead, walls.size() - 1)];
    sets.prefetch(soon / 2);
    sets.prefetch(cells.beside(soon / 2, side(soon)));
    const int cell = walls[i] / 2;
    if (sets.unite(cell, cells.beside(cell, side(walls[i])))) cells.join(cell, side(walls[i]));
  }
}

void carve_prim(Cells& cells, Random& random) {
  std::vector<std::uint8_t> in_tree(cells.index_limit());
  std::vector<int> frontier{any_cell(cells, random)};
  cells.take(frontier.front());
  while (!frontier.empty()) {
    const int cell =
        std::exchange(frontier[random.below(static_cast<int>(frontier.size()))], frontier.back());
    frontier.pop_back();
    const Choices links([&](Direction way) { return in_tree[cells.beside(cell, way)] != 0; });
    if (!links.empty()) cells.join(cell, links.pick(random));
    in_tree[cell] = 1;
    for (const Direction way : all_directions) {
      const int next = cells.beside(cell, way);
      if (!cells.is_taken(next)) frontier.push_back(next);
      cells.take(next);
    }
  }
}

void carve_wilson(Cells& cells, Random& random) {
  std::vector<std::uint8_t> in_tree(cells.index_limit());
  // Remembering only the last way out of each cell erases the walk's loops.
  std::vector<Direction> way_out(cells.index_limit());
  in_tree[cells.index({cells.size().width / 2, cells.size().height / 2})] = 1;
  for (int first = 0; first < cells.index_limit(); ++first) {
    if (cells.is_taken(first)) continue;
    for (int cell = first; in_tree[cell] == 0;) {
      way_out[cell] = random.pick(all_directions);
      const int next = cells.beside(cell, way_out[cell]);
      if (!cells.is_taken(next)) cell = next;
    }
    for (int cell = first; in_tree[cell] == 0; cell = cells.beside(cell, way_out[cell])) {
      in_tree[cell] = 1;
      cells.join(cell, way_out[cell]);
    }
  }
}

void carve_division(Cells& cells, Random& random) {
  subdivide(cells, whole_area(cells), [&](Area area, std::vector<Area>& pending) {
    if (area.breadth > area.length || (area.breadth == area.length && random.chance(0.5))) area.transpose();
    const int cut = random.between(1, area.length - 1);
    const int beyond = travel(cells, area.corner, area.along, cut);
    cells.join(travel(cells, beyond, area.across, random.below(area.breadth)), opposite(area.along));
    pending.push_back({area.corner, area.along, cut, area.across, area.breadth});
    pending.push_back({beyond, area.along, area.length - cut, area.across, area.breadth});
  });
}

// A path through every cell runs between opposite corners of any area with an odd side. Cutting it into three
// strips, of which the first two are odd, gives three smaller areas of the same kind, crossed to and fro.
void carve_corridor(Cells& cells, Random& random) {
  Area whole = whole_area(cells);
  if (whole.length % 2 == 0 && whole.breadth % 2 == 0) {
    const int last = cells.index({whole.length - 1, whole.breadth - 1});
    cells.join(last, Direction::up);
    join_line(cells, last, Direction::left, whole.length);
    --whole.breadth;
  }
  subdivide(cells, whole, [&](Area area, std::vector<Area>& pending) {
    if (area.breadth > area.length) area.transpose();
    const int spare_pairs = (area.length - 3) / 2;
    const int first = 2 * random.between(0, spare_pairs) + 1;
    const int second = 2 * random.between(0, spare_pairs - first / 2) + 1;
    int corner = area.corner;
    Direction across = area.across;
    for (const int length : {first, second, area.length - first - second}) {
      if (corner != area.corner) cells.join(corner, opposite(area.along));
      pending.push_back({corner, area.along, length, across, area.breadth});
      corner = travel(cells, travel(cells, corner, area.along, length), across, area.breadth - 1);
      across = opposite(across);
    }
  });
}

}  // namespace maze
