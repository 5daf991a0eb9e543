// Levers: your program is the game, and the referee plays it. Write visit().
// The player walks from (1, 1) to (3, 1), and may pull a lever for a coin on the way.
#include <array>
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <string>

enum Direction { north, east, south, west };

struct Tile {
  int x;  // From (1, 1) at the bottom left.
  int y;

  bool has(char feature) const {
    // Open directions, and * for a lever, from (1, 1) along each row.
    const std::array<std::string, 9> board{{"N", "N", "", "NES*", "SW*", "NS*", "ES", "EW*", "SW"}};
    return board[3 * (y - 1) + x - 1].find(feature) != std::string::npos;
  }
  Tile next(Direction way) const {
    return {x + int{way == east} - int{way == west}, y + int{way == north} - int{way == south}};
  }
};

// Reads a whole line, since an empty one is an answer too.
std::string ask(const std::string& prompt) {
  std::cout << prompt << std::endl;
  std::string line;
  if (!std::getline(std::cin, line)) std::exit(0);  // The player has left.
  return line;
}

Direction ask_direction(Tile tile) {
  const std::array<std::string, 4> names{{"(N)orth", "(E)ast", "(S)outh", "(W)est"}};
  std::string menu;
  for (const std::string& name : names) {
    if (tile.has(name[1])) menu += (menu.empty() ? "" : " or ") + name;
  }
  while (true) {
    const std::string answer = ask("You can travel: " + menu + ".\nDirection:");
    for (const Direction way : {north, east, south, west}) {
      const char letter = names[way][1];
      if (answer.size() == 1 && std::toupper(answer[0]) == letter && tile.has(letter)) return way;
    }
    std::cout << "Not a valid direction!\n";
  }
}

// Called on entering a tile. Returns the player's coins.
int visit(Tile tile, int coins) {
  if (tile.has('*')) {
    ask("Pull a lever (y/n):");
    // Yours to write: y or Y earns "You received 1 coin, your total is now 3."
  }
  return coins;
}

int main() {
  int coins = 0;
  for (Tile tile{1, 1}; tile.x != 3 || tile.y != 1;) {
    tile = tile.next(ask_direction(tile));
    coins = visit(tile, coins);
  }
  std::cout << "Victory! Total coins " << coins << ".\n";
}
