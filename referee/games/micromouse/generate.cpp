// Mazes that keep the contest rules: three walls at the start, a hollow centre with one way in, a wall on
// every other post, loops, and no way in for a wall follower. Below five cells a side, not all of them fit.
#include "mazes/search.hpp"
#include "referee/games/micromouse/micromouse.hpp"

namespace maze::micromouse {
namespace {

constexpr Size classic_size{16, 16};

// A rectangle of tiles, with its edges.
struct Room {
  Point first;
  Point last;

  bool contains(Point tile) const {
    return tile.x >= first.x && tile.x <= last.x && tile.y >= first.y && tile.y <= last.y;
  }
  Room grown(int tiles) const {
    return {{first.x - tiles, first.y - tiles}, {last.x + tiles, last.y + tiles}};
  }
};

// Carves a maze, takes features that then stay as they are, and mends the rest to keep the rules.
class CourseBuilder {
 public:
  CourseBuilder(const Carving& carving, Random& random)
      : random_(random), loops_(carving.loops.value_or(0.05)) {
    constexpr std::array winding{Algorithm::backtracker, Algorithm::backtracker, Algorithm::kruskal,
                                 Algorithm::wilson};
    grid_ =
        carve(carving.size.value_or(classic_size), carving.algorithm.value_or(random.pick(winding)), random);
    is_fixed_ = Board<std::uint8_t>(grid_.size(), 0);
    const std::vector<Point> goal = centre_of(grid_.size());
    centre_ = Room{goal.front(), goal.back()}.grown(1);
    enclose(centre_);
    fix(step(start(), Direction::right), Ground::wall);
    fix(step(start(), Direction::up), Ground::floor);
  }

  // Closed cells, each clear of the border, the centre and the others, so that there is a way round it.
  void add_closed_cells() {
    const Room inland = Room{first_cell, last_cell(grid_.size())}.grown(-2);
    std::vector<Point> cells =
        grid_.points_where([&](Point at) { return is_cell(at) && inland.contains(at); });
    random_.shuffle(cells);
    std::vector<Room> rooms{centre_};
    for (const Point cell : cells) {
      const auto is_near = [&](const Room& room) { return room.grown(2).contains(cell); };
      if (rooms.size() <= 6 && std::ranges::none_of(rooms, is_near))
        enclose(rooms.emplace_back(Room{cell, cell}.grown(1)));
    }
  }

  // A staircase from the left border down to the bottom one, which every route must take from end to end.
  void add_diagonal() {
    const Point corner = coordinates_of({centre_.first.x + 1, centre_.last.y - 1}, grid_.size());
    const Size cells = cells_in(grid_.size());
    const int height = std::min({corner.x + corner.y - 4, cells.width - 2, cells.height - 2});
    if (height < 2) return;
    const Point top = tile_of({0, height}, grid_.size());
    Point cell = top;
    for (int stair = 0; stair < 2 * height; ++stair) {
      const Direction onward = stair % 2 == 0 ? Direction::right : Direction::down;
      for (const Direction way : all_directions) {
        if (is_fixed_[step(cell, way)] == 0)
          fix(step(cell, way), way == onward ? Ground::floor : Ground::wall);
      }
      cell = step(cell, onward, 2);
    }
    fix(step(top, Direction::down), Ground::floor);
    fix(step(cell, Direction::left), Ground::wall);
  }

  Course finish() && {
    join_the_rest();
    free_centre_from_border();
    for (const Point wall : movable_walls()) {
      if (random_.chance(loops_) && is_spare(grid_, wall)) grid_[wall] = Ground::floor;
    }
    open_centre();
    return {grid_, centre_of(grid_.size())};
  }

 private:
  Point start() const { return start_of(grid_.size()); }
  bool is_inside(Point tile) const { return Room{first_cell, last_cell(grid_.size())}.contains(tile); }
  bool is_inner_wall(Point tile) const {
    return is_side(tile) && is_inside(tile) && grid_[tile] == Ground::wall;
  }
  bool is_movable(Point tile) const { return is_inner_wall(tile) && is_fixed_[tile] == 0; }
  std::vector<Point> movable_walls() const {
    return grid_.points_where([this](Point tile) { return is_movable(tile); });
  }

  void fix(Point side, Ground ground) {
    if (is_inside(side)) grid_[side] = ground;
    is_fixed_[side] = 1;
  }

  void enclose(const Room& room) {
    for (const Point side : grid_.points_where([&](Point at) { return is_side(at) && room.contains(at); }))
      fix(side, room.grown(-1).contains(side) ? Ground::floor : Ground::wall);
  }

  // Whether one of the wall's two cells is reached, and the other is not.
  static bool is_frontier(Point wall, const Distances& distances) {
    const auto is_reached = [&](Direction way) { return distances[step(wall, way)] != unreachable; };
    return std::ranges::count_if(all_directions, is_reached) == 1;
  }

  void join_the_rest() {
    while (true) {
      const Distances distances = distances_from(grid_, start());
      std::vector<Point> walls = movable_walls();
      std::erase_if(walls, [&](Point wall) { return !is_frontier(wall, distances); });
      if (walls.empty()) return;
      grid_[random_.pick(walls)] = Ground::floor;
    }
  }

  // On the side that is farthest from the start, as a maze's designer would.
  void open_centre() {
    const Distances distances = distances_from(grid_, start());
    const auto is_reached = [&](Point cell) { return distances[cell] != unreachable; };
    if (std::ranges::any_of(centre_of(grid_.size()), is_reached)) return;
    const Point beside_start = step(start(), Direction::right);
    const std::vector<Point> doors = grid_.points_where([&](Point wall) {
      return centre_.contains(wall) && is_inner_wall(wall) && is_frontier(wall, distances) &&
             wall != beside_start;
    });
    const auto distance_to = [&](Point door) {
      int nearest = unreachable;
      for (const Direction way : all_directions) nearest = std::min(nearest, distances[step(door, way)]);
      return nearest;
    };
    grid_[std::ranges::max(doors, {}, distance_to)] = Ground::floor;
  }

  // A wall follower only ever touches walls that are joined to the border, so cut each chain of them that
  // leads from there to the centre. A post in a chain has two walls, and so keeps one.
  void free_centre_from_border() {
    if (!is_inside(centre_.first)) return;
    Grid chains(grid_.size(), Ground::wall);  // With the walls as its floor.
    for (const Point tile :
         grid_.points_where([&](Point at) { return is_inside(at) && grid_[at] == Ground::wall; }))
      chains[tile] = Ground::floor;
    const Room inland = Room{first_cell, last_cell(grid_.size())}.grown(-1);
    std::vector<Point> roots =
        chains.points_where([&](Point at) { return is_inner_wall(at) && !inland.contains(at); });
    random_.shuffle(roots);

    Distances from_centre = distances_from(chains, centre_.first);
    for (const Point root : roots) {
      if (from_centre[root] == unreachable) continue;
      std::vector<Point> links = movable_links(chains, root);
      for (; !links.empty(); links = movable_links(chains, root)) {
        const Point cut = random_.pick(links);
        grid_[cut] = Ground::floor;
        chains[cut] = Ground::wall;
      }
      from_centre = distances_from(chains, centre_.first);
    }
  }

  // Of a shortest chain from `root` to the centre, if there is one.
  std::vector<Point> movable_links(const Grid& chains, Point root) const {
    if (chains[root] == Ground::wall) return {};
    const std::optional<Route> chain = shortest_route(chains, root, centre_.first);
    if (!chain) return {};
    std::vector<Point> links{root};
    for (const Direction way : *chain) links.push_back(step(links.back(), way));
    std::erase_if(links, [this](Point tile) { return !is_movable(tile); });
    return links;
  }

  Random& random_;
  double loops_;
  Grid grid_;
  Board<std::uint8_t> is_fixed_;
  Room centre_;
};

// The goal cell that is the fewest steps from the start, and that number.
std::pair<Point, int> nearest_goal(const Course& course, const Distances& from_start) {
  const Point cell = std::ranges::min(course.goal, {}, [&](Point goal) { return from_start[goal]; });
  return {cell, from_start[cell]};
}

Cost route_length(const Course& course) {
  return nearest_goal(course, distances_from(course.grid, start_of(course.grid.size()))).second;
}

// What a mouse loses by keeping to the routes of the fewest cells.
Cost loss_on_shortest_route(const Course& course) {
  const Distances from_start = distances_from(course.grid, start_of(course.grid.size()));
  const auto [goal, length] = nearest_goal(course, from_start);
  const Distances to_goal = distances_from(course.grid, goal);
  Course narrowed = course;
  for (int tile = 0; tile < course.grid.size().area(); ++tile) {
    if (from_start[tile] + to_goal[tile] > length) narrowed.grid[tile] = Ground::wall;
  }
  return best_run(narrowed).cost - best_run(course).cost;
}

Course hardest_of_several(const Carving& carving, Cost (*hardness)(const Course&), Random& random) {
  const int tries = std::max(
      2, 24 * classic_size.area() / std::max(classic_size.area(), carving.size.value_or(Size()).area()));
  std::pair<Cost, Course> hardest{-1, {}};
  for (int attempt = 0; attempt < tries; ++attempt) {
    Course course = generate(carving, random);
    if (const Cost found = hardness(course); found > hardest.first) hardest = {found, std::move(course)};
  }
  return hardest.second;
}

}  // namespace

bool is_spare(const Grid& grid, Point wall) {
  const auto keeps_a_wall = [&](Point post) {
    const auto is_other_wall = [&](Direction way) {
      const Point side = step(post, way);
      return side != wall && grid.contains(side) && grid[side] == Ground::wall;
    };
    return std::ranges::any_of(all_directions, is_other_wall);
  };
  const Direction along = wall.x % 2 == 0 ? Direction::up : Direction::left;
  return keeps_a_wall(step(wall, along)) && keeps_a_wall(step(wall, opposite(along)));
}

Course generate(const Carving& carving, Random& random) { return CourseBuilder(carving, random).finish(); }

Course generate_hard(const Carving& carving, std::uint64_t index, Random& random) {
  enum class Kind : std::uint8_t { closed_cells, long_diagonal, long_route, slow_short_route };
  const auto kind = static_cast<Kind>(index % 4);
  if (kind == Kind::long_route) {
    const Algorithm algorithm = index % 8 < 4 ? Algorithm::backtracker : Algorithm::corridor;
    return hardest_of_several(
        {carving.size, carving.algorithm.value_or(algorithm), carving.loops.value_or(0)}, route_length,
        random);
  }
  if (kind == Kind::slow_short_route)
    return hardest_of_several({carving.size, carving.algorithm, carving.loops.value_or(0.15)},
                              loss_on_shortest_route, random);

  CourseBuilder builder(carving, random);
  kind == Kind::closed_cells ? builder.add_closed_cells() : builder.add_diagonal();
  return std::move(builder).finish();
}

}  // namespace maze::micromouse
