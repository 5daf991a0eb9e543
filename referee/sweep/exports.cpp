#include "referee/sweep/exports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "referee/io/escape.hpp"

namespace maze {
namespace {

std::string describe_ratio(const std::optional<Ratio>& ratio) {
  if (!ratio) return "too few mazes that both solved to compare times";
  const char* finding = ratio->estimate > 1 ? "slower" : "faster";
  return fmt::format(
      "{}; {:.3f}x the time (95% confidence interval {:.3f} to {:.3f}, on {} that both solved)",
      ratio->is_measurable() ? finding : "no measurable difference", ratio->estimate, ratio->low, ratio->high,
      counted(ratio->pairs, "maze"));
}

std::string describe_score(const ScoreComparison& score, const std::string& unit) {
  const std::string record = fmt::format("won {}, tied {}, lost {}", score.wins, score.ties, score.losses);
  const std::optional<Interval> difference = score.difference();
  if (!difference) return "too few mazes to compare scores; " + record;
  std::string finding = score.is_measurably_worse() ? "worse" : "better";
  if (!score.is_measurable()) finding = "no measurable difference in score";
  if (score.more_solved != 0) {
    finding = fmt::format("solves {} {}; {}", counted(std::abs(score.more_solved), "maze"),
                          score.more_solved > 0 ? "more" : "fewer",
                          score.is_measurable() ? "scores " + finding : finding);
  }
  return fmt::format("{}; {:+.2f} {} a maze (95% confidence interval {:+.2f} to {:+.2f}); {}", finding,
                     difference->estimate, unit, difference->low, difference->high, record);
}

}  // namespace

Table summary_table(std::span<const BotSummary> bots) {
  const bool has_moves =
      std::ranges::any_of(bots, [](const BotSummary& bot) { return bot.moves_over_best.has_value(); });
  const bool has_score =
      std::ranges::any_of(bots, [](const BotSummary& bot) { return bot.mean_score.has_value(); });
  Table table{{"bot", "matches", "solved", "median_ms", "p95_ms", "worst_ms", "cpu_ms", "memory_mib"}};
  if (has_moves) table.columns.emplace_back("moves/best");
  if (has_score) table.columns.push_back(bots.front().score_name);
  const bool has_ideal = bots.front().mean_ideal.has_value();
  if (has_ideal) table.columns.push_back(bots.front().ideal_name);
  table.columns.emplace_back("failures");
  for (const BotSummary& bot : bots) {
    auto& row = table.rows.emplace_back();
    const auto add = [&](std::optional<double> value, double scale, int decimals) {
      row.emplace_back(value && bot.solved > 0 ? figure(*value * scale, decimals) : Figure());
    };
    row = {bot.name, Figure{std::to_string(bot.matches)}, Figure{std::to_string(bot.solved)}};
    for (const double fraction : {0.5, 0.95, 1.0}) add(bot.time_s(fraction), 1000, 2);
    add(bot.mean_cpu_s, 1000, 2);
    add(bot.peak_memory_mib, 1, 1);
    if (has_moves) add(bot.moves_over_best, 1, 3);
    if (has_score) row.emplace_back(bot.mean_score ? figure(*bot.mean_score, 1) : Figure());
    if (has_ideal) row.emplace_back(bot.mean_ideal ? figure(*bot.mean_ideal, 1) : Figure());
    row.emplace_back(describe_failures(bot));
  }
  return table;
}

Table match_table(const Tally& tally, std::span<const BotSummary> bots, const CaseNamer& name_case) {
  const ScoreRule score = tally.score().value_or(ScoreRule{"credit"});
  Table table{{"maze", "bot", "verdict", "time_ms", score.name}};
  if (!score.ideal.empty()) table.columns.push_back(score.ideal);
  for (std::size_t index = 0; index < tally.cases(); ++index) {
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
      const Tally::Sample match = tally.sample(index, bot);
      if (!match.verdict) continue;
      auto& row = table.rows.emplace_back();
      row = {name_case(index), bots[bot].name, std::string(name_of(*match.verdict)),
             figure(match.time_s * 1000, 2), figure(match.score, 2)};
      if (!score.ideal.empty())
        row.emplace_back(tally.ideal(index) ? figure(*tally.ideal(index), 2) : Figure());
    }
  }
  return table;
}

std::string describe_failures(const BotSummary& bot) {
  std::vector<std::string> parts;
  parts.reserve(bot.failures.size());
  for (const auto& [verdict, count] : bot.failures)
    parts.push_back(fmt::format("{} {}", count, name_of(verdict)));
  return parts.empty() ? "none" : fmt::to_string(fmt::join(parts, ", "));
}

std::vector<std::string> describe_comparisons(std::span<const BotSummary> bots,
                                              std::string (*escape)(std::string_view)) {
  std::vector<std::string> sentences;
  for (const BotSummary& bot : bots) {
    if (!bot.score) continue;
    const std::string opening = fmt::format("{} against {}: ", escape(bot.name), escape(bots.front().name));
    const bool has_own_score = !bot.score_name.empty();
    if (has_own_score || !bot.failures.empty() || bot.score->wins + bot.score->losses > 0)
      sentences.push_back(opening + describe_score(*bot.score, has_own_score ? bot.score_name : "credit"));
    sentences.push_back(opening + describe_ratio(bot.ratio));
  }
  return sentences;
}

std::string draw_histograms(std::span<const BotSummary> bots) {
  constexpr std::size_t bins = 40;
  constexpr std::array bars{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  float least = INFINITY;
  float most = 0;
  for (const BotSummary& bot : bots) {
    if (bot.solved == 0) continue;
    least = std::max(1e-6F, std::min(least, bot.times_s.front()));
    most = std::max(most, bot.times_s[bot.solved - 1]);
  }
  if (most <= least) return "";

  std::string text;
  for (const BotSummary& bot : bots) {
    if (bot.solved == 0) continue;
    std::array<std::size_t, bins> counts{};
    for (const float time : std::span(bot.times_s).first(bot.solved)) {
      const double place = std::log(std::max(time, least) / double{least}) / std::log(most / double{least});
      ++counts.at(std::min(bins - 1, static_cast<std::size_t>(place * bins)));
    }
    const std::size_t tallest = std::ranges::max(counts);
    text += fmt::format("{:.2f} ms |", least * 1000);
    for (const std::size_t count : counts)
      text += bars.at((count * (bars.size() - 1) + tallest - 1) / tallest);
    text += fmt::format("| {:.2f} ms  {}\n", most * 1000, printable(bot.name));
  }
  return text;
}

std::string junit_xml(std::string_view suite, std::span<const JunitCase> cases) {
  const auto failures =
      std::ranges::count_if(cases, [](const JunitCase& test) { return !test.failure.empty(); });
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites tests=\"{1}\" failures=\"{2}\">\n"
      "  <testsuite name=\"{0}\" tests=\"{1}\" failures=\"{2}\" errors=\"0\">\n",
      markup_text(suite), cases.size(), failures);
  for (const JunitCase& test : cases) {
    const std::string opening = test.failure.empty()
                                    ? "system-out"
                                    : fmt::format("failure message=\"{}\"", markup_text(test.failure));
    xml += fmt::format("    <testcase classname=\"{}\" name=\"{}\">\n      <{}>{}</{}>\n    </testcase>\n",
                       markup_text(suite), markup_text(test.name), opening, markup_text(test.details),
                       test.failure.empty() ? "system-out" : "failure");
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace maze
