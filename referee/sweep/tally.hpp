#pragma once

#include <map>
#include <vector>

#include "referee/core/game.hpp"
#include "referee/sweep/score_comparison.hpp"

namespace maze {

struct BotSummary {
  std::string name;
  std::size_t matches = 0;
  std::size_t solved = 0;
  std::map<Verdict, std::size_t> failures;

  // Sorted, and empty if none was solved. Each failure stands as the time limit, so that failing
  // on a slow maze never improves a figure. The figures below are of solved matches.
  std::vector<float> times_s;
  double mean_cpu_s = 0;
  double peak_memory_mib = 0;
  std::optional<double> moves_over_best;
  std::map<std::string, double> median_by_host;
  // Against the first bot, on the mazes that both solved on one host.
  std::optional<Ratio> ratio;

  // These are of all matches.
  std::string score_name;  // Empty if the game has none. Then bots are compared by credit.
  std::optional<double> mean_score;
  std::string ideal_name;  // See ScoreRule.
  std::optional<double> mean_ideal;
  std::optional<ScoreComparison> score;  // Against the first bot.

  std::optional<double> time_s(double fraction) const {
    return times_s.empty() ? std::nullopt : std::optional(quantile(times_s, fraction));
  }
};

// The results of a sweep, in twelve bytes a match.
class Tally {
 public:
  struct Sample {
    float time_s = 0;
    float score = 0;  // The game's own, or else the credit.
    std::uint16_t host = 0;
    std::optional<Verdict> verdict;  // Nothing for a match that has not been played.
  };

  Tally(const std::vector<std::string>& bot_names, std::size_t cases, double time_limit_s,
        std::optional<ScoreRule> score);

  const std::optional<ScoreRule>& score() const { return score_; }

  std::size_t cases() const { return cases_; }
  const std::vector<std::string>& hosts() const { return hosts_; }
  Sample sample(std::size_t index, std::size_t bot) const;
  std::optional<Verdict> verdict(std::size_t index, std::size_t bot) const {
    return sample(index, bot).verdict;
  }
  // See ScoreRule.
  std::optional<float> ideal(std::size_t index) const {
    return index < ideals_.size() ? ideals_[index] : std::nullopt;
  }
  bool is_complete(std::size_t index) const;

  // A match that is already there stays as it is.
  void add(std::size_t index, std::size_t bot, const Result& result, const std::string& host);

  void extend(std::size_t cases) { cases_ = std::max(cases_, cases); }
  // Makes the other's first bot the one that ours are compared with.
  void put_first(const Tally& other, const std::string& name);

  std::vector<BotSummary> summaries() const;

 private:
  struct Column {
    std::string name;
    std::vector<Sample> samples{};
    double cpu_s = 0;
    double peak_memory_mib = 0;
    double moves = 0;
    double best_moves = 0;
  };

  std::uint16_t number_of(const std::string& host);
  void set_ideal(std::size_t index, std::optional<double> value);
  double counted_score(const Column& column, std::size_t index) const;
  void add_scores(const Column& column, BotSummary& summary) const;
  BotSummary summarise(const Column& column) const;

  std::size_t cases_;
  double time_limit_s_;
  std::optional<ScoreRule> score_;
  std::vector<Column> columns_;
  std::vector<std::optional<float>> ideals_;  // By case.
  std::vector<std::string> hosts_;
};

}  // namespace maze
