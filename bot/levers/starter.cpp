// Levers: your program is the game, and the referee plays it. Write play().
// The player walks from (1, 1) to (3, 1), and may pull a lever for a coin on the way.
#include <cstdlib>
#include <iostream>
#include <string>

// Reads a whole line, since an empty one is an answer too.
std::string ask(const std::string& prompt) {
  std::cout << prompt << std::endl;
  std::string line;
  if (!std::getline(std::cin, line)) std::exit(0);  // The player has left.
  return line;
}

// Yours to write. So far the player never leaves the first tile.
void play() {
  while (true) {
    std::cout << "You can travel: (N)orth.\n";
    ask("Direction:");
    std::cout << "Not a valid direction!\n";
  }
}

int main() { play(); }
