#include <spdlog/spdlog.h>

#include "referee/cli/output.hpp"
#include "referee/io/digest.hpp"

namespace maze {

int run_generate(const Options& options) {
  const std::uint64_t seed = options.seed.value_or(random_seed());
  Random random(seed);
  print(options.game().generate_maze(options.settings.parameters, random)->text());
  if (!options.seed) spdlog::info("seed {}", seed);
  return all_solved;
}

}  // namespace maze
