#include "referee/sweep/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace maze {

double quantile(std::span<const float> sorted, double fraction) {
  const double rank = fraction * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(rank);
  return std::lerp(double{sorted[below]}, double{sorted[std::min(below + 1, sorted.size() - 1)]},
                   rank - std::floor(rank));
}

void RunningMean::add(double value) {
  const double deviation = value - mean_;
  mean_ += deviation / static_cast<double>(++count_);
  squares_ += deviation * (value - mean_);
}

std::optional<Interval> RunningMean::interval() const {
  if (count_ < 3) return std::nullopt;
  const auto count = static_cast<double>(count_);
  // Boost would otherwise work in long double, and fill its tables for that at every start of the program.
  using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  const boost::math::students_t_distribution<double, Policy> distribution(count - 1);
  const double margin =
      boost::math::quantile(distribution, 0.975) * std::sqrt(squares_ / (count - 1) / count);
  return Interval{mean_, mean_ - margin, mean_ + margin};
}

void PairedRatio::add(double time, double baseline_time) {
  constexpr double resolution = 1e-6;
  logarithms_.add(std::log(std::max(time, resolution) / std::max(baseline_time, resolution)));
}

std::optional<Ratio> PairedRatio::result() const {
  const std::optional<Interval> log = logarithms_.interval();
  if (!log) return std::nullopt;
  return Ratio{std::exp(log->estimate), std::exp(log->low), std::exp(log->high), logarithms_.count()};
}

}  // namespace maze
