#include <fmt/format.h>

#include "referee/cli/inputs.hpp"
#include "referee/cli/output.hpp"
#include "referee/cli/sweep_session.hpp"
#include "referee/io/escape.hpp"
#include "referee/match/result_json.hpp"
#include "referee/sweep/fuzzer.hpp"

namespace maze {
namespace {

std::string repeat_of(const Options& options, const FailureGroup& group) {
  return repeat_on_file(options, named_bot(options), group.maze_file);
}

// The tally has the times, but not the saved failures that were played first.
BotSummary summary_of(const FuzzReport& report, const Tally& tally) {
  BotSummary summary = tally.summaries().front();
  summary.matches = summary.solved = report.matches;
  summary.failures.clear();
  for (const FailureGroup& group : report.failures)
    summary.solved -= summary.failures[group.verdict] = group.count;
  return summary;
}

std::string describe(const Options& options, const FailureGroup& group) {
  const Finding& example = group.example.value();
  return fmt::format("{} on {}, first on {}. {}\n\n{}maze:   {}\nreplay: {}\nrepeat: {}\n",
                     name_of(group.verdict), counted(group.count, "maze"), printable(group.origin),
                     example.repeats
                         ? "The simplest case found:"
                         : "It does not repeat on the same maze, so the bot depends on chance, timing or "
                           "uninitialised memory.",
                     describe_match(example.match), printable(group.maze_file.native()),
                     printable(group.replay_file.native()), repeat_of(options, group));
}

}  // namespace

int run_fuzz(const Options& options) {
  Options with_out = options;
  with_out.out = options.out.value_or("maze-failures");
  with_out.build.starts_warm = true;
  SweepSession session(with_out, true);
  const FuzzReport report = fuzz(session.sweep, session.tally, *with_out.out, options.keep_going);
  const std::string title = fmt::format("{}, {}, {}", options.game().name,
                                        counted(report.matches, "match", "es"), session.plan.source());

  Json json{{"game", options.game().name},
            {"seed", session.plan.seed},
            {"matches", report.matches},
            {"failures", Json::array()}};
  std::string text = title + (report.failures.empty() ? ": all solved\n" : "\n");
  std::vector<JunitCase> tests;
  for (const FailureGroup& group : report.failures) {
    const Finding& example = group.example.value();
    const std::string& message = example.match.result.message;
    text += '\n' + describe(options, group);
    tests.push_back({std::string(name_of(group.verdict)), message, repeat_of(options, group)});
    json["failures"].push_back({{"verdict", group.verdict},
                                {"count", group.count},
                                {"message", message},
                                {"repeats", example.repeats},
                                {"maze", group.maze_file.native()},
                                {"replay", group.replay_file.native()},
                                {"repeat", repeat_of(options, group)}});
  }
  if (tests.empty()) tests.push_back({session.bots.front().name});
  const BotSummary summary = summary_of(report, session.tally);
  write_exports(options, title, summary_table({&summary, 1}), {&summary, 1}, tests);
  print(options.json ? json_text(json) + '\n' : text);
  return report.failures.empty() ? all_solved : bot_failed;
}

}  // namespace maze
