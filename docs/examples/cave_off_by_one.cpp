// A cave bot with one fault, which docs/debugging.md finds.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> rows;
  for (std::string line; std::getline(std::cin, line);) rows.push_back(line);
  const int width = static_cast<int>(rows[0].size());
  const int tiles = width * static_cast<int>(rows.size());
  const int exit = tiles - width - 2;

  const std::array<const char*, 4> names{"up", "right", "down", "left"};
  const std::array<int, 4> steps{-width, 1, width, -1};
  const auto is_open = [&](int tile) { return rows.at(tile / width).at(tile % width) == ' '; };

  // From the exit outwards, so that each cell knows its way there.
  std::vector<int> way_out(exit, -1);
  std::queue<int> waiting({exit});
  for (; !waiting.empty(); waiting.pop()) {
    for (int way = 0; way < 4; ++way) {
      const int next = waiting.front() + 2 * steps.at(way);
      if (!is_open(waiting.front() + steps.at(way)) || way_out[next] >= 0) continue;
      way_out[next] = (way + 2) % 4;
      waiting.push(next);
    }
  }
  for (int tile = width + 1; tile != exit; tile += 2 * steps.at(way_out[tile]))
    std::cout << names.at(way_out[tile]) << '\n';
}
