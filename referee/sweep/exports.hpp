// A sweep's results for people and for other programs.
#pragma once

#include "referee/io/table.hpp"
#include "referee/sweep/tally.hpp"

namespace maze {

using CaseNamer = std::function<std::string(std::size_t index)>;

Table summary_table(std::span<const BotSummary> bots);
// A row for each match that has been played.
Table match_table(const Tally& tally, std::span<const BotSummary> bots, const CaseNamer& name_case);
// Such as "3 wall, 1 crash".
std::string describe_failures(const BotSummary& bot);
// For each bot after the first, a sentence on its score if that matters, and one on its time. Names are made
// safe by `escape`.
std::vector<std::string> describe_comparisons(std::span<const BotSummary> bots,
                                              std::string (*escape)(std::string_view));
// One row for each bot, on a common logarithmic scale.
std::string draw_histograms(std::span<const BotSummary> bots);

struct JunitCase {
  std::string name;
  std::string failure{};  // Empty if it passed.
  std::string details{};
};

std::string junit_xml(std::string_view suite, std::span<const JunitCase> cases);

}  // namespace maze
