// Rover: collect all the gold on Mars, and stay out of the traps. Improve plan().
// Each turn a screen arrives. Answer with one line of L, R, M and Q.
#include <iostream>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

enum class Tile { unknown, empty, trap, gold, hill };
enum Direction { up, right, down, left };

struct Rover {
  int row;
  int column;
  Direction heading;

  Rover after(char command) const {
    if (command != 'M')
      return {row, column, static_cast<Direction>((heading + (command == 'R' ? 1 : 3)) % 4)};
    return {row + int{heading == down} - int{heading == up},
            column + int{heading == right} - int{heading == left}, heading};
  }
};

// What the rover has seen, top row first.
struct Mars {
  std::vector<std::vector<Tile>> rows;
  Rover rover{};

  Tile under(Rover at) const {
    const bool is_on_map = at.row >= 0 && at.row < static_cast<int>(rows.size()) && at.column >= 0 &&
                           at.column < static_cast<int>(rows[0].size());
    return is_on_map ? rows[at.row][at.column] : Tile::hill;  // The edge blocks too.
  }

  void add_cell(char symbol) {
    const std::size_t heading = std::string("^>v<").find(symbol);
    if (heading != std::string::npos) {
      rover = {static_cast<int>(rows.size()) - 1, static_cast<int>(rows.back().size()),
               static_cast<Direction>(heading)};
      symbol = ' ';
    }
    const std::size_t kind = std::string("? #*").find(symbol);
    rows.back().push_back(kind == std::string::npos ? Tile::hill : static_cast<Tile>(kind));
  }
};

// Returns false when the game is over.
bool read_screen(Mars& mars) {
  mars.rows.clear();
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find("=>") != std::string::npos) return true;
    if (line.find('|') == std::string::npos) continue;
    mars.rows.emplace_back();
    std::istringstream cells(line.substr(line.find('|') + 1));
    for (std::string cell; std::getline(cells, cell, '|');) mars.add_cell(cell[0]);
  }
  return false;
}

// Drives to the nearest gold or new sight. Every line costs 5 points, so do more in one.
std::string plan(const Mars& mars) {
  std::set<std::tuple<int, int, int>> seen;
  std::queue<std::pair<Rover, std::string>> waiting;
  for (waiting.emplace(mars.rover, ""); !waiting.empty(); waiting.pop()) {
    const Rover rover = waiting.front().first;
    const std::string& line = waiting.front().second;
    if (mars.under(rover) == Tile::gold || mars.under(rover.after('M')) == Tile::unknown) return line;
    for (const char command : {'M', 'L', 'R'}) {
      const Rover moved = rover.after(command);
      const bool is_safe = mars.under(moved) == Tile::empty || mars.under(moved) == Tile::gold;
      if (is_safe && seen.emplace(moved.row, moved.column, moved.heading).second)
        waiting.emplace(moved, line + command);
    }
  }
  return "Q";
}

int main() {
  for (Mars mars; read_screen(mars);) {
    std::cout << plan(mars) << std::endl;  // endl flushes. Without that, the line never arrives.
  }
}
