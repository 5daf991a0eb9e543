#include "referee/exercise/export.hpp"

#include <fmt/format.h>

#include "embedded/starters.hpp"
#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/escape.hpp"

namespace maze {

int run_export(const Options& options) {
  constexpr std::size_t usual_count = 50;
  constexpr std::size_t most_cases = 10'000;
  const Game& game = options.game();
  const fs::path folder = options.arguments.front();
  if (game.exported == Export::unsupported) {
    std::string names;
    for (const Game& other : options.games->all()) {
      if (other.exported != Export::unsupported) names += (names.empty() ? "" : ", ") + other.name;
    }
    throw std::invalid_argument(fmt::format("{} cannot be exported; these can: {}", game.name, names));
  }
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
    throw std::invalid_argument(folder.string() + " is in use; name a new or empty folder");
  const Plan plan = make_plan(options, true, usual_count);
  if (plan.count > most_cases)
    throw std::invalid_argument(fmt::format("--count takes at most {} for export", most_cases));

  Supervisor supervisor;
  Builder builder({.confine = false});
  Worker worker(supervisor);
  export_package(worker, plan, prepare_own_player(options, builder, worker),
                 embedded::starters(game.name + "/solution.py"), folder);
  print(fmt::format("Wrote {} to {}, with {} from seed {}.\n", game.name, printable(folder.native()),
                    counted(plan.count, "secret case"), plan.seed));
  return all_solved;
}

}  // namespace maze
