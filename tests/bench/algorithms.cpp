// The product's algorithms at the largest size, each beside its baseline. run.py turns the times into ratios.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <fstream>

#include "mazes/generators.hpp"
#include "mazes/search.hpp"
#include "protocol/cave.hpp"
#include "protocol/spaghetti.hpp"

namespace maze {
namespace {

constexpr Size largest{2000, 2000};

Layout largest_maze(const benchmark::State& state) {
  Random random(20270102);
  return {carve(largest, Algorithm(state.range(0)), random), first_cell, last_cell(tiles_for(largest)), {}};
}

void generate(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(largest_maze(state));
}

// The textbook one: a stack of cells on the tile grid itself.
void plain_backtracker(benchmark::State& state) {
  Random random(1);
  while (state.KeepRunning()) {
    Grid grid(tiles_for(largest), Ground::wall);
    grid[first_cell] = Ground::floor;
    for (std::vector<Point> stack{first_cell}; !stack.empty();) {
      const Point at = stack.back();
      std::array<Direction, 4> fresh{};
      int count = 0;
      for (const Direction way : all_directions) {
        if (grid.contains(step(at, way, 2)) && grid[step(at, way, 2)] == Ground::wall) fresh[count++] = way;
      }
      if (count == 0) {
        stack.pop_back();
        continue;
      }
      const Direction way = fresh[random.below(count)];
      grid[step(at, way)] = grid[step(at, way, 2)] = Ground::floor;
      stack.push_back(step(at, way, 2));
    }
    benchmark::DoNotOptimize(grid);
  }
}

double status_bytes(std::string_view field) {
  std::ifstream status("/proc/self/status");
  double kib = 0;
  for (std::string word; status >> word && word != field;) {
  }
  status >> kib;
  return kib * 1024;
}

void route(benchmark::State& state) {
  const Layout maze = largest_maze(state);
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;  // Resets the peak.
  const double before = status_bytes("VmRSS:");
  benchmark::DoNotOptimize(shortest_route(maze.grid, maze.start, maze.exit));
  state.counters["bytes_a_tile"] = (status_bytes("VmHWM:") - before) / maze.grid.size().area();
  while (state.KeepRunning()) benchmark::DoNotOptimize(shortest_route(maze.grid, maze.start, maze.exit));
}

// The textbook search, with a distance for every tile.
void plain_search(benchmark::State& state) {
  const Layout maze = largest_maze(state);
  while (state.KeepRunning()) {
    std::vector<int> distances(maze.grid.size().area(), -1);
    std::vector<int> queue{maze.grid.index(maze.start)};
    distances[queue.front()] = 0;
    for (std::size_t i = 0; i < queue.size() && queue[i] != maze.grid.index(maze.exit); ++i) {
      for (const int offset : maze.grid.offsets()) {
        const int next = queue[i] + offset;
        if (maze.grid[next] == Ground::wall || distances[next] >= 0) continue;
        distances[next] = distances[queue[i]] + 1;
        queue.push_back(next);
      }
    }
    benchmark::DoNotOptimize(distances);
  }
}

void boost_graph(benchmark::State& state) {
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                   boost::no_property, unsigned, unsigned>;
  const Layout maze = largest_maze(state);
  const Grid& grid = maze.grid;
  while (state.KeepRunning()) {
    std::vector<std::pair<unsigned, unsigned>> edges;
    edges.reserve(grid.size().area());
    for (int tile = 0; tile < grid.size().area(); ++tile) {
      if (grid[tile] == Ground::wall) continue;
      for (const int offset : grid.offsets()) {
        if (grid[tile + offset] == Ground::floor) edges.emplace_back(tile, tile + offset);
      }
    }
    const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), grid.size().area());
    std::vector<unsigned> before(grid.size().area());
    std::vector<boost::default_color_type> colours(before.size());
    boost::breadth_first_search(graph, grid.index(maze.start),
                                boost::visitor(boost::make_bfs_visitor(boost::record_predecessors(
                                                   before.data(), boost::on_tree_edge())))
                                    .color_map(colours.data()));
    benchmark::DoNotOptimize(before);
  }
}

template <auto format>
void print(benchmark::State& state) {
  const Layout maze = largest_maze(state);
  while (state.KeepRunning()) benchmark::DoNotOptimize(format(maze));
}

template <auto format, auto parse>
void read(benchmark::State& state) {
  const std::string text = format(largest_maze(state));
  while (state.KeepRunning()) benchmark::DoNotOptimize(parse(text));
}

constexpr std::string (*format_cave)(const Layout&) = cave::format;
constexpr int last_algorithm = algorithm_names.size() - 1;

BENCHMARK(plain_backtracker);
BENCHMARK(generate)->DenseRange(0, last_algorithm);
BENCHMARK(route)->DenseRange(0, last_algorithm);
BENCHMARK(plain_search)->DenseRange(0, last_algorithm);
BENCHMARK(boost_graph)->DenseRange(0, last_algorithm);
BENCHMARK(print<spaghetti::format>)->Name("print_spaghetti")->Arg(0);
BENCHMARK(read<spaghetti::format, spaghetti::parse>)->Name("parse_spaghetti")->Arg(0);
BENCHMARK(print<format_cave>)->Name("print_cave")->Arg(0);
BENCHMARK(read<format_cave, cave::parse>)->Name("parse_cave")->Arg(0);

}  // namespace
}  // namespace maze
