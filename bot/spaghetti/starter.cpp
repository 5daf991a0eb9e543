// Spaghetti: lead the plate to the hungry face. Write choose_move().
// Each line of input is the whole maze, its rows joined by tabs. Answer each with one arrow.
#include <array>
#include <iostream>
#include <string>
#include <vector>

enum class Tile { wall, floor, sauce, player, exit };  // Sauce is floor that you have walked on.
enum Direction { up, right, down, left };

struct Position {
  int row;
  int column;

  Position next(Direction way) const {
    return {row + int{way == down} - int{way == up}, column + int{way == right} - int{way == left}};
  }
};

struct Maze {
  std::vector<std::vector<Tile>> rows{1};
  Position player{};

  Tile at(Position place) const { return rows[place.row][place.column]; }
};

Maze parse(const std::string& frame) {
  const std::array<std::string, 5> emoji{{"⬛", "⬜", "🟥", "🍝", "😮"}};  // Each is several bytes long.
  Maze maze;
  for (std::size_t i = 0; i < frame.size(); ++i) {
    if (frame[i] == '\t') maze.rows.emplace_back();
    for (std::size_t kind = 0; kind < emoji.size(); ++kind) {
      if (frame[i] != emoji[kind][0] || frame.compare(i, emoji[kind].size(), emoji[kind]) != 0) continue;
      const Position here{static_cast<int>(maze.rows.size()) - 1, static_cast<int>(maze.rows.back().size())};
      maze.rows.back().push_back(static_cast<Tile>(kind));
      if (maze.at(here) == Tile::player) maze.player = here;
    }
  }
  return maze;
}

// Yours to write. So far it walks up until it hits a wall.
Direction choose_move(const Maze& /*maze*/) { return up; }

int main() {
  std::ios::sync_with_stdio(false);
  const std::array<const char*, 4> arrows{{"⬆️", "➡️", "⬇️", "⬅️"}};
  for (std::string frame; std::getline(std::cin, frame);) {
    const Direction move = choose_move(parse(frame));
    std::cout << arrows[move] << std::endl;  // endl flushes. Without that, the move never arrives.
  }
}
