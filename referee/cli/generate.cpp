#include <spdlog/spdlog.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/digest.hpp"

namespace maze {

int run_generate(const Options& options) {
  const std::uint64_t seed = options.seed.value_or(random_seed());
  print(generated_maze(options, seed)->text());
  if (!options.seed) spdlog::info("seed {}", seed);
  return all_solved;
}

}  // namespace maze
