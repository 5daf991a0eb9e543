#include "referee/cli/conclusion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "protocol/text.hpp"
#include "referee/cli/output.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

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
  if (bot.mean_ideal) json["mean_" + bot.ideal_name] = *bot.mean_ideal;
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

Json score_json(const ScoreComparison& score, const std::string& bot, const Conclusion& conclusion) {
  const std::optional<Interval> difference = score.difference();
  Json json{{"difference", difference ? Json(difference->estimate) : Json()},
            {"low", difference ? Json(difference->low) : Json()},
            {"high", difference ? Json(difference->high) : Json()},
            {"different", score.is_measurable()},
            {"wins", score.wins},
            {"ties", score.ties},
            {"losses", score.losses},
            {"worst", Json::array()}};
  for (const std::size_t index : score.worst())
    json["worst"].push_back({{"case", index}, {"repeat", conclusion.repeat_command(bot, index)}});
  return json;
}

// An object for each row.
Json table_json(const Table& table) {
  Json rows = Json::array();
  for (const std::vector<Cell>& row : table.rows) {
    Json& object = rows.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto* text = std::get_if<std::string>(&row[i]);
      const auto number =
          text != nullptr ? std::nullopt : parse_number<double>(std::get<Figure>(row[i]).digits);
      object[table.columns[i]] = text != nullptr ? Json(*text) : or_null(number);
    }
  }
  return rows;
}

std::string describe_losses(const std::vector<BotSummary>& bots, const Conclusion& conclusion) {
  std::string text;
  const auto list = [&](const BotSummary& loser, const BotSummary& winner,
                        const std::vector<std::size_t>& cases) {
    if (!cases.empty())
      text += fmt::format("\n{} lost most to {} on:\n", printable(loser.name), printable(winner.name));
    for (const std::size_t index : cases)
      text += fmt::format("  {}\n", printable(conclusion.repeat_command(loser.name, index)));
  };
  for (const BotSummary& bot : bots) {
    if (!bot.score) continue;
    list(bot, bots.front(), bot.score->worst());
    list(bots.front(), bot, bot.score->best());
  }
  return text;
}

// Empty if it is no worse.
std::string describe_regression(const BotSummary& bot) {
  if (bot.score && bot.score->more_solved < 0)
    return fmt::format("solves {} fewer than the baseline", counted(-bot.score->more_solved, "maze"));
  return bot.score && bot.score->is_measurably_worse() ? "scores measurably worse than the baseline" : "";
}

}  // namespace

int conclude(const Options& options, Conclusion conclusion) {
  const std::vector<BotSummary> bots = conclusion.tally.summaries();
  Json& fields = conclusion.fields;
  std::vector<JunitCase> tests;
  for (const BotSummary& bot : bots) {
    fields["bots"].push_back(summary_json(bot));
    if (bot.score) fields["bots"].back()["score"] = score_json(*bot.score, bot.name, conclusion);
    const std::string failures = bot.failures.empty() ? "" : describe_failures(bot);
    if (options.baseline && !bot.score) continue;
    tests.push_back({bot.name, options.baseline ? describe_regression(bot) : failures,
                     summary_table({&bot, 1}).aligned()});
    if (options.baseline && !tests.back().failure.empty())
      conclusion.notes.push_back(printable(bot.name) + ' ' + tests.back().failure + '.');
  }
  if (!conclusion.missing.empty()) tests.push_back({"all shards", conclusion.missing});
  const Table table =
      options.lists_each ? match_table(conclusion.tally, bots, conclusion.name_case) : summary_table(bots);
  write_exports(options, conclusion.title, table, bots, tests);

  if (options.json) {
    fields["notes"] = conclusion.notes;
    if (options.lists_each) fields["each"] = table_json(table);
    print(json_text(fields) + '\n');
  } else {
    const auto paragraph = [](const std::vector<std::string>& lines) {
      return lines.empty() ? "" : fmt::format("\n{}\n", fmt::join(lines, "\n"));
    };
    if (options.lists_each) print(table.aligned() + '\n');
    print(fmt::format("{}\n{}\n{}\n{}{}{}", conclusion.title,
                      paragraph(describe_comparisons(bots, printable)), summary_table(bots).aligned(),
                      draw_histograms(bots), describe_losses(bots, conclusion), paragraph(conclusion.notes)));
  }
  return std::ranges::all_of(tests, [](const JunitCase& test) { return test.failure.empty(); }) ? all_solved
                                                                                                : bot_failed;
}

}  // namespace maze
