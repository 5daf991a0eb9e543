#include "protocol/mouse_path.hpp"

#include <limits>

namespace maze::micromouse {
namespace {

// Dijkstra's algorithm over poses. Costs are small whole numbers, so the queue is a list for each cost.
class PoseSearch {
 public:
  explicit PoseSearch(const Tolls& tolls)
      : tolls_(tolls), nodes_(static_cast<std::size_t>(tolls.size().area()) * heading_count) {}

  std::optional<Path> run(std::span<const Pose> starts, std::span<const Point> ends) && {
    Board<std::uint8_t> is_end(tolls_.size(), 0);
    for (const Point end : ends) is_end[end] = 1;
    for (const Pose start : starts) offer(start, 0, none);
    for (int cost = 0; cost < std::ssize(last_queued_); ++cost) {
      for (int entry = last_queued_[cost]; entry != none; entry = queue_[entry].earlier) {
        const int node = queue_[entry].node;
        if (nodes_[node].cost < cost) continue;
        if (is_end[node / heading_count] != 0) return path_to(node);
        expand(node);
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr int none = -1;

  struct Node {
    int cost = std::numeric_limits<int>::max();
    int parent = none;
  };
  struct Entry {
    int node;
    int earlier;  // The entry of the same cost before it.
  };

  int node_of(Pose pose) const { return tolls_.index(pose.at) * heading_count + pose.heading; }
  Pose pose_of(int node) const {
    return {tolls_.point(node / heading_count), static_cast<Heading>(node % heading_count)};
  }

  void offer(Pose pose, Cost cost, int parent) {
    Node& node = nodes_[node_of(pose)];
    if (cost >= node.cost) return;
    node = {static_cast<int>(cost), parent};
    if (cost >= std::ssize(last_queued_)) last_queued_.resize(2 * cost + 1, none);
    queue_.push_back({node_of(pose), last_queued_[cost]});
    last_queued_[cost] = static_cast<int>(queue_.size()) - 1;
  }

  void expand(int node) {
    const auto [at, heading] = pose_of(node);
    Cost cost = nodes_[node].cost;
    for (const int eighths : {-2, -1, 1, 2}) offer({at, turned(heading, eighths)}, cost + turn_cost, node);
    for (int steps = 1;; ++steps) {
      const Pose next{ahead(at, heading, steps), heading};
      if (tolls_[next.at] == solid) break;
      cost += tolls_[next.at];
      // From a pose that is this cheap, a new move gets to all that lies beyond it for no more.
      if (nodes_[node_of(next)].cost <= cost + steps) break;
      offer(next, cost + move_cost(steps), node);
    }
  }

  Path path_to(int node) const {
    Path path{{}, nodes_[node].cost};
    for (; node != none; node = nodes_[node].parent) path.poses.push_back(pose_of(node));
    std::ranges::reverse(path.poses);
    return path;
  }

  const Tolls& tolls_;
  std::vector<Node> nodes_;
  std::vector<Entry> queue_;
  std::vector<int> last_queued_;  // By cost.
};

}  // namespace

std::vector<Point> Path::tiles() const {
  std::vector<Point> entered;
  Point at = poses.front().at;
  for (const Pose& pose : poses) {
    while (at != pose.at) entered.push_back(at = ahead(at, pose.heading, 1));
  }
  return entered;
}

std::optional<Path> cheapest_path(const Tolls& tolls, std::span<const Pose> starts,
                                  std::span<const Point> ends) {
  if (ends.empty()) return std::nullopt;
  return PoseSearch(tolls).run(starts, ends);
}

std::optional<Path> cheapest_run(const Tolls& tolls, std::span<const Point> goal) {
  const Point start = start_of(tolls.size());
  // A cell's western and southern sides count as in it; see cell_at().
  std::vector<Point> ends;
  for (const Point cell : goal)
    ends.insert(ends.end(), {cell, step(cell, Direction::left), step(cell, Direction::down)});
  constexpr Heading north = 0;
  constexpr Heading east = 2;
  return cheapest_path(tolls, std::array{Pose{start, north}, Pose{start, east}}, ends);
}

}  // namespace maze::micromouse
