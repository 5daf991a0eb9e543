#include "referee/cli/sweep_session.hpp"

#include <fmt/format.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/escape.hpp"
#include "referee/sweep/pool.hpp"

namespace maze {
namespace {

constexpr std::size_t usual_count = 100;

Plan plan_to_resume(const Options& options, bool is_hard, std::optional<ResultsFile>& results) {
  if (options.shard && !options.seed && !options.maze_folder)
    throw std::invalid_argument("--shard needs --seed, so that all shards split one series of mazes");
  if (options.arguments.size() > max_bots)
    throw std::invalid_argument(fmt::format("at most {} bots can be timed at once", max_bots));
  check_outputs(options);
  Plan plan = make_plan(options, is_hard, usual_count);
  if (options.results) results.emplace(*options.results);
  if (results && !options.seed && !plan.folder) plan.seed = results->seed().value_or(plan.seed);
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

Json summary_json(const BotSummary& bot) {
  Json json{{"name", bot.name},
            {"matches", bot.matches},
            {"solved", bot.solved},
            {"failures", Json::object()},
            {"median_time_s", or_null(bot.time_s(0.5))},
            {"p95_time_s", or_null(bot.time_s(0.95))},
            {"worst_time_s", or_null(bot.time_s(1))},
            {"mean_cpu_s", bot.mean_cpu_s},
            {"peak_memory_mib", bot.peak_memory_mib}};
  for (const auto& [verdict, count] : bot.failures) json["failures"][std::string(name_of(verdict))] = count;
  if (bot.moves_over_best) json["moves_over_best"] = *bot.moves_over_best;
  if (bot.mean_score) json["mean_" + bot.score_name] = *bot.mean_score;
  if (!bot.median_by_host.empty()) json["median_time_s_by_host"] = bot.median_by_host;
  if (const auto& ratio = bot.ratio) {
    json["ratio"] = {{"estimate", ratio->estimate},
                     {"low", ratio->low},
                     {"high", ratio->high},
                     {"pairs", ratio->pairs},
                     {"different", ratio->is_measurable()}};
  }
  return json;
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

int conclude_timing(const Options& options, const std::string& title, const Tally& tally, Json fields,
                    const std::vector<std::string>& notes) {
  const std::vector<BotSummary> bots = tally.summaries();
  std::vector<TestCase> tests;
  for (const BotSummary& bot : bots) {
    tests.push_back(
        {bot.name, bot.failures.empty() ? "" : describe_failures(bot), summary_table({&bot, 1}).aligned()});
    fields["bots"].push_back(summary_json(bot));
  }
  const bool has_failures =
      std::ranges::any_of(bots, [](const BotSummary& bot) { return !bot.failures.empty(); });
  if (!fields.value("complete", true)) tests.push_back({"all shards", notes.front()});
  write_exports(options, title, bots, tests);

  if (options.json) {
    fields["notes"] = notes;
    print(json_text(fields) + '\n');
  } else {
    std::string text =
        fmt::format("{}\n\n{}\n{}", title, summary_table(bots).aligned(), draw_histograms(bots));
    for (const auto& lines : {describe_ratios(bots, printable), notes}) {
      if (!lines.empty()) text += fmt::format("\n{}\n", fmt::join(lines, "\n"));
    }
    print(text);
  }
  return has_failures ? bot_failed : all_solved;
}

}  // namespace maze
