#include "referee/cli/sweep_session.hpp"

#include <fmt/format.h>

#include "referee/cli/inputs.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

constexpr std::size_t usual_count = 100;

Plan plan_to_resume(const Options& options, bool is_hard, std::optional<ResultsFile>& results) {
  if (options.arguments.size() > max_bots)
    throw std::invalid_argument(fmt::format("at most {} bots can be timed at once", max_bots));
  check_outputs(options);
  Plan plan = make_plan(options, is_hard, usual_count);
  if (options.shard && !options.seed && !plan.folder)
    throw std::invalid_argument("--shard needs --seed, so that all shards split one series of mazes");
  if (!options.results) return plan;
  const std::optional<ResultsFile::Series> earlier = results.emplace(*options.results).series();
  if (earlier && !options.seed && !plan.folder) plan.seed = earlier->seed;
  if (earlier && !options.count && !plan.folder) plan.count = earlier->count;
  return plan;
}

std::vector<Bot> prepare_on_a_worker(const Options& options, Builder& builder, Supervisor& supervisor) {
  Worker worker(supervisor);
  return prepare_bots(options, builder, worker);
}

std::vector<std::string> names_of(const std::vector<Bot>& bots) {
  std::vector<std::string> names;
  std::ranges::transform(bots, std::back_inserter(names), &Bot::name);
  return names;
}

}  // namespace

SweepSession::SweepSession(const Options& options, bool is_hard)
    : plan(plan_to_resume(options, is_hard, results)),
      builder(build_options(options)),
      bots(prepare_on_a_worker(options, builder, supervisor)),
      tally(names_of(bots), plan.count, plan.settings.limits.time_s, options.game().score),
      sweep{supervisor,
            plan,
            bots,
            options.shard.value_or(Shard()),
            usable_jobs(supervisor, options.jobs, options.settings.limits),
            results ? &*results : nullptr} {
  if (results) results->resume(plan, bots, sweep.shard, tally);
}

}  // namespace maze
