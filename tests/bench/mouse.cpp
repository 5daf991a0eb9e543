// `mouse QUESTIONS LINES` asks that many questions one at a time, with a turn now and then to keep the match
// going, and then sends that many drawing lines.
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

void say(std::string_view text) {
  if (write(1, text.data(), text.size()) < 0) _exit(0);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  static std::array<char, 1U << 16U> bytes;
  for (int left = std::atoi(argv[1]); left > 0; --left) {
    say(left % 1000 == 0 ? "turnLeft\n" : "wallFront\n");
    if (read(0, bytes.data(), bytes.size()) <= 0) return 0;
  }

  constexpr int lines_a_batch = 3 * 256;
  std::size_t size = 0;
  for (int cell = 0; cell < 256; ++cell) {
    const int x = cell % 16;
    const int y = cell / 16;
    size += std::snprintf(&bytes[size], bytes.size() - size,
                          "setText %d %d %d\nsetColor %d %d G\nsetWall %d %d n\n", x, y, cell, x, y, x, y);
  }
  for (int left = std::atoi(argv[2]); left > 0; left -= lines_a_batch) say({bytes.data(), size});
}
