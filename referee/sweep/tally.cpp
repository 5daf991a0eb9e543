#include "referee/sweep/tally.hpp"

#include <algorithm>

namespace maze {

Tally::Tally(const std::vector<std::string>& bot_names, std::size_t cases, double time_limit_s,
             std::optional<ScoreRule> score)
    : cases_(cases), time_limit_s_(time_limit_s), score_(std::move(score)) {
  for (const std::string& name : bot_names) columns_.push_back({name});
}

Tally::Sample Tally::sample(std::size_t index, std::size_t bot) const {
  const auto& samples = columns_.at(bot).samples;
  return index < samples.size() ? samples[index] : Sample();
}

bool Tally::is_complete(std::size_t index) const {
  for (std::size_t bot = 0; bot < columns_.size(); ++bot) {
    if (!verdict(index, bot)) return false;
  }
  return true;
}

std::uint16_t Tally::number_of(const std::string& host) {
  const auto number = std::ranges::find(hosts_, host) - hosts_.begin();
  if (number == std::ssize(hosts_)) hosts_.push_back(host);
  return static_cast<std::uint16_t>(number);
}

void Tally::set_ideal(std::size_t index, std::optional<double> value) {
  if (!value) return;
  ideals_.resize(std::max(ideals_.size(), index + 1));
  ideals_[index] = static_cast<float>(*value);
}

void Tally::put_first(const Tally& other, const std::string& name) {
  Column column = other.columns_.front();
  column.name = name;
  for (Sample& sample : column.samples) sample.host = number_of(other.hosts_.at(sample.host));
  columns_.insert(columns_.begin(), std::move(column));
  for (std::size_t index = 0; index < other.ideals_.size(); ++index) set_ideal(index, other.ideal(index));
}

void Tally::add(std::size_t index, std::size_t bot, const Result& result, const std::string& host) {
  if (verdict(index, bot)) return;
  const double score = score_ ? result.metrics.figure(score_->name).value_or(0) : result.credit;
  Column& column = columns_[bot];
  column.samples.reserve(cases_);
  column.samples.resize(std::max(column.samples.size(), index + 1));
  column.samples[index] = {static_cast<float>(result.time_s), static_cast<float>(score), number_of(host),
                           result.verdict};
  if (score_) set_ideal(index, result.metrics.figure(score_->ideal));
  if (!result.is_solved()) return;
  column.cpu_s += result.cpu_s;
  column.peak_memory_mib = std::max(column.peak_memory_mib, result.memory_mib);
  column.moves += static_cast<double>(result.metrics.moves);
  column.best_moves += static_cast<double>(result.metrics.best_moves.value_or(0));
}

// A failure never scores better than a bot that solved the maze, or giving up on a hard one would pay.
double Tally::counted_score(const Column& column, std::size_t index) const {
  float score = column.samples[index].score;
  if (column.samples[index].verdict == Verdict::solved) return score;
  for (std::size_t bot = 0; bot < columns_.size(); ++bot) {
    if (verdict(index, bot) != Verdict::solved) continue;
    const float solvers = columns_[bot].samples[index].score;
    score = !score_ || score_->is_higher_better ? std::min(score, solvers) : std::max(score, solvers);
  }
  return score;
}

void Tally::add_scores(const Column& column, BotSummary& summary) const {
  const Column& first = columns_.front();
  ScoreComparison comparison(!score_ || score_->is_higher_better);
  RunningMean scores;
  RunningMean ideals;
  for (std::size_t index = 0; index < column.samples.size(); ++index) {
    if (!column.samples[index].verdict) continue;
    const auto play_of = [&](const Column& bot) {
      return ScoreComparison::Play{bot.samples[index].verdict == Verdict::solved, counted_score(bot, index)};
    };
    scores.add(counted_score(column, index));
    if (const auto value = ideal(index)) ideals.add(*value);
    if (&column != &first && verdict(index, 0)) comparison.add(index, play_of(column), play_of(first));
  }
  if (score_) summary.score_name = score_->name;
  if (score_ && scores.count() > 0) summary.mean_score = scores.mean();
  if (score_) summary.ideal_name = score_->ideal;
  if (ideals.count() > 0) summary.mean_ideal = ideals.mean();
  if (&column != &first) summary.score = comparison;
}

BotSummary Tally::summarise(const Column& column) const {
  BotSummary summary;
  summary.name = column.name;
  add_scores(column, summary);
  std::map<std::uint16_t, std::vector<float>> by_host;
  PairedRatio ratio;
  const auto& baseline = columns_.front().samples;
  for (std::size_t index = 0; index < column.samples.size(); ++index) {
    const Sample& sample = column.samples[index];
    if (!sample.verdict) continue;
    ++summary.matches;
    if (sample.verdict != Verdict::solved) {
      ++summary.failures[*sample.verdict];
      continue;
    }
    summary.times_s.push_back(sample.time_s);
    if (hosts_.size() > 1) by_host[sample.host].push_back(sample.time_s);
    if (&column != &columns_.front() && verdict(index, 0) == Verdict::solved &&
        baseline[index].host == sample.host) {
      ratio.add(sample.time_s, baseline[index].time_s);
    }
  }
  summary.solved = summary.times_s.size();
  if (summary.solved == 0) return summary;

  std::ranges::sort(summary.times_s);
  summary.times_s.resize(summary.matches, static_cast<float>(time_limit_s_));
  summary.mean_cpu_s = column.cpu_s / static_cast<double>(summary.solved);
  summary.peak_memory_mib = column.peak_memory_mib;
  if (column.best_moves > 0) summary.moves_over_best = column.moves / column.best_moves;
  summary.ratio = ratio.result();
  for (auto& [host, times] : by_host) {
    std::ranges::sort(times);
    summary.median_by_host[hosts_.at(host)] = quantile(times, 0.5);
  }
  return summary;
}

std::vector<BotSummary> Tally::summaries() const {
  std::vector<BotSummary> all;
  all.reserve(columns_.size());
  for (const Column& column : columns_) all.push_back(summarise(column));
  return all;
}

}  // namespace maze
