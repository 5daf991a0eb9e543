// `echo` is a bot that repeats each line. With a validator's arguments it is the other side, and plays as
// many turns as its input file says.
#include <unistd.h>

#include <array>
#include <fstream>

int main(int argc, char** argv) {
  std::array<char, 64> line{'g', 'o', '\n'};
  if (argc == 1) {
    for (ssize_t size = 0; (size = read(0, line.data(), line.size())) > 0;) {
      if (write(1, line.data(), size) < 0) return 1;
    }
    return 0;
  }
  int turns = 0;
  std::ifstream(argv[1]) >> turns;
  for (; turns > 0; --turns) {
    if (write(1, line.data(), 3) < 0 || read(0, line.data(), line.size()) != 3) return 43;
  }
  return 42;
}
