#include "referee/grade/fresh_examples.hpp"

#include <spdlog/spdlog.h>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"

namespace maze {

void add_fresh_examples(Worker& worker, const Bot& bot, const MatchSettings& settings,
                        std::set<Verdict> wanted, const ExampleWriter& writer, TimeBudget budget,
                        Graded& graded) {
  constexpr std::size_t most_shown = 3;
  const Game& game = *settings.game;
  // Returns whether to go on.
  const auto try_on = [&](const MazePtr& maze) {
    if (maze->is_secret()) return true;
    const std::optional<Match> match = budget.play(worker, maze, bot, settings.limits);
    if (match && wanted.erase(match->result.verdict) != 0)
      graded.examples.push_back(writer.view(*match, graded));
    return match && !wanted.empty() && graded.examples.size() < most_shown;
  };
  if (wanted.empty()) return;

  // An exercise's hard series repeats its own cases, and each new one takes several programs to make.
  const Plan fresh{settings, !game.package, random_seed(), game.package ? 20U : 100U};
  try {
    for (const NamedMaze& own :
         game.package ? std::span(game.package->cases) : std::span<const NamedMaze>()) {
      if (!try_on(own.maze)) return;
    }
    for (std::size_t index = 0; game.has_generated_group() && index < fresh.count; ++index) {
      if (!try_on(fresh.maze(index))) return;
    }
  } catch (const std::runtime_error& error) {
    // The mark is made, and must not be lost for the sake of an example.
    spdlog::warn("no fresh example for {}: {}", printable(graded.name()), printable_lines(error.what()));
  }
}

}  // namespace maze
