// Rover: collect all the gold on Mars, and stay out of the traps. Write plan().
// Each turn a screen arrives. Answer with one line of L, R, M and Q.
#include <iostream>
#include <sstream>
#include <string>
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

// Yours to write. So far it looks around and quits. A line costs 5 points, so do much in one.
std::string plan(const Mars& /*mars*/) { return "LLLQ"; }

int main() {
  for (Mars mars; read_screen(mars);) {
    std::cout << plan(mars) << std::endl;  // endl flushes. Without that, the line never arrives.
  }
}
