// Cave: find a shortest route from s to x. Write find_route().
// The whole cave arrives on stdin. Print the route, one direction a line.
#include <array>
#include <iostream>
#include <string>
#include <vector>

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
  const std::array<const char*, 4> words{{"up", "right", "down", "left"}};
  for (const Direction way : route) std::cout << words[way] << '\n';
}
