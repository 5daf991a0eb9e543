#include "referee/sweep/tally.hpp"

#include <algorithm>

namespace maze {

Tally::Tally(const std::vector<std::string>& bot_names, std::size_t cases, double time_limit_s,
             std::optional<ScoreRule> score)
    : cases_(cases), time_limit_s_(time_limit_s), score_(std::move(score)) {
  for (const std::string& name : bot_names) columns_.push_back({name});
}

std::optional<Verdict> Tally::verdict(std::size_t index, std::size_t bot) const {
  const auto& samples = columns_.at(bot).samples;
  return index < samples.size() ? samples[index].verdict : std::nullopt;
}

bool Tally::is_complete(std::size_t index) const {
  for (std::size_t bot = 0; bot < columns_.size(); ++bot) {
    if (!verdict(index, bot)) return false;
  }
  return true;
}

void Tally::add(std::size_t index, std::size_t bot, const Result& result, const std::string& host) {
  if (verdict(index, bot)) return;
  const auto host_number = std::ranges::find(hosts_, host) - hosts_.begin();
  if (host_number == std::ssize(hosts_)) hosts_.push_back(host);

  Column& column = columns_[bot];
  column.samples.reserve(cases_);
  column.samples.resize(std::max(column.samples.size(), index + 1));
  column.samples[index] = {static_cast<float>(result.time_s), static_cast<std::uint16_t>(host_number),
                           result.verdict};
  if (!result.is_solved()) return;
  column.cpu_s += result.cpu_s;
  column.peak_memory_mib = std::max(column.peak_memory_mib, result.memory_mib);
  column.moves += static_cast<double>(result.metrics.moves);
  column.best_moves += static_cast<double>(result.metrics.best_moves.value_or(0));
  if (const auto score = score_ ? result.metrics.figure(score_->name) : std::nullopt)
    column.score = column.score.value_or(0) + *score;
}

BotSummary Tally::summarise(const Column& column) const {
  BotSummary summary;
  summary.name = column.name;
  if (score_) summary.score_name = score_->name;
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
  if (column.score) summary.mean_score = *column.score / static_cast<double>(summary.solved);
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
