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

void PairedRatio::add(double time, double baseline_time) {
  constexpr double resolution = 1e-6;
  const double value = std::log(std::max(time, resolution) / std::max(baseline_time, resolution));
  const double deviation = value - mean_;
  mean_ += deviation / static_cast<double>(++pairs_);
  squares_ += deviation * (value - mean_);
}

std::optional<Ratio> PairedRatio::result() const {
  if (pairs_ < 3) return std::nullopt;
  const auto count = static_cast<double>(pairs_);
  // Boost would otherwise work in long double, and fill its tables for that at every start of the program.
  using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  const boost::math::students_t_distribution<double, Policy> distribution(count - 1);
  const double margin =
      boost::math::quantile(distribution, 0.975) * std::sqrt(squares_ / (count - 1) / count);
  return Ratio{std::exp(mean_), std::exp(mean_ - margin), std::exp(mean_ + margin), pairs_};
}

}  // namespace maze
