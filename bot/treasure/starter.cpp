// Treasure: collect as many $ as the battery allows, and end on x. Write find_route().
// The whole cave arrives on stdin. Print STEPS TREASURES, then the route, one direction a line.
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <vector>

constexpr int battery = 100;  // The most steps that a route may take.

enum class Tile : char { floor = '.', start = 's', exit = 'x', treasure = '$' };
enum Direction { up, right, down, left };

struct Cell {
  int row;
  int column;

  Cell next(Direction way) const {
    return {row + int{way == down} - int{way == up}, column + int{way == right} - int{way == left}};
  }
  bool operator<(Cell other) const { return row != other.row ? row < other.row : column < other.column; }
};

struct Cave {
  std::vector<std::string> lines;

  Tile at(Cell cell) const { return static_cast<Tile>(lines[2 * cell.row + 1][2 * cell.column + 1]); }
  bool is_open(Cell cell, Direction way) const {
    const Cell there = cell.next(way);
    return lines[cell.row + there.row + 1][cell.column + there.column + 1] == ' ';
  }
};

// Yours to write. So far it takes one step.
std::vector<Direction> find_route(const Cave& cave) { return {cave.is_open({0, 0}, right) ? right : down}; }

int main() {
  Cave cave;
  for (std::string line; std::getline(std::cin, line);) cave.lines.push_back(line);
  if (cave.lines.empty()) return 0;
  const std::vector<Direction> route = find_route(cave);

  std::set<Cell> treasures;
  Cell cell{0, 0};
  for (const Direction way : route) {
    cell = cell.next(way);
    if (cave.at(cell) == Tile::treasure) treasures.insert(cell);
  }
  std::cout << route.size() << ' ' << treasures.size() << '\n';
  if (route.size() > battery) std::cerr << "This route is too long.\n";

  const std::array<const char*, 4> words{{"up", "right", "down", "left"}};
  for (const Direction way : route) std::cout << words[way] << '\n';
}
