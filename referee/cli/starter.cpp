#include <fmt/core.h>

#include "embedded/starters.hpp"
#include "referee/cli/output.hpp"

namespace maze {

int run_starter(const Options& options) {
  print(embedded::starters(
      fmt::format("{}/starter.{}", options.game().name, options.language == "python" ? "py" : "cpp")));
  return all_solved;
}

}  // namespace maze
