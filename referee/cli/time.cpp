#include <fmt/core.h>

#include "referee/cli/sweep_session.hpp"
#include "referee/io/escape.hpp"

namespace maze {

int run_time(const Options& options) {
  SweepSession session(options, false);
  session.sweep.warm_up();
  std::map<Verdict, std::string> examples;
  session.sweep.run(session.tally, [&](std::size_t index, const Match& match) {
    const Result& result = match.result;
    if (!result.is_solved()) {
      examples.emplace(result.verdict, fmt::format("{}, as in {}: {}", name_of(result.verdict),
                                                   session.plan.name(index), result.message));
    }
    return true;
  });

  std::vector<std::string> notes;
  notes.reserve(examples.size() + 1);
  for (const auto& [verdict, example] : examples) notes.push_back(example);
  if (!notes.empty())
    notes.emplace_back("A failure counts as the time limit. `fuzz` finds a small failing maze.");
  const Plan& plan = session.plan;
  const std::string title = fmt::format(
      "{}, {}, {}{}", options.game().name, counted(plan.count, "maze"), plan.source(),
      options.shard ? fmt::format(", shard {}/{}", options.shard->number, options.shard->of) : "");
  return conclude_timing(options, title, session.tally, {{"game", options.game().name}, {"seed", plan.seed}},
                         notes);
}

}  // namespace maze
