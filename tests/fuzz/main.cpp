// libFuzzer's entry. MAZE_FUZZ names the target.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("MAZE_FUZZ");
  static const auto& target = maze::test::fuzz_targets().at(name == nullptr ? "mazes" : name);
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
