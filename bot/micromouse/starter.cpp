// Micromouse: find the centre of the maze, then run there fast. Write explore().
// The mouse starts in cell (0,0), at the bottom left, facing north.
#include <cstdlib>
#include <iostream>
#include <string>

std::string ask(const std::string& command) {
  std::cout << command << '\n' << std::flush;  // Without the flush, the command may never arrive.
  std::string reply;
  if (!std::getline(std::cin, reply)) std::exit(0);  // The match is over.
  return reply;
}

// The side is Front, Left, Right or Back.
bool has_wall(const std::string& side) { return ask("wall" + side) == "true"; }

// Writes in a cell of the replay. Drawing gets no reply.
void label(int x, int y, const std::string& text) {
  std::cout << "setText " << x << ' ' << y << ' ' << text << '\n';
}

// Yours to write. So far it makes one move, turns right and stops.
void explore(int width, int height) {
  label(width / 2, height / 2, "goal");
  if (!has_wall("Front")) ask("moveForward");
  ask("turnRight");
}

int main() {
  const int width = std::stoi(ask("mazeWidth"));
  const int height = std::stoi(ask("mazeHeight"));
  explore(width, height);
}
