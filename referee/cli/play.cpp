#include <spdlog/spdlog.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/standard_console.hpp"
#include "referee/io/digest.hpp"

namespace maze {

int run_play(const Options& options) {
  const std::uint64_t seed = options.seed.value_or(random_seed());
  Random random(seed);
  if (!options.game().play_by_hand)
    throw std::invalid_argument(options.game().name + " cannot be played by hand");
  options.game().play_by_hand(*standard_console(), given_maze(options), options.settings.parameters, random);
  if (!options.seed && !options.maze_file && !options.game().parameters.empty())
    spdlog::info("seed {}", seed);
  return all_solved;
}

}  // namespace maze
