#pragma once

#include <optional>
#include <span>

namespace maze {

// Interpolates between ranks. `sorted` must not be empty.
double quantile(std::span<const float> sorted, double fraction);

// With 95% confidence.
struct Interval {
  double estimate;
  double low;
  double high;
};

class RunningMean {
 public:
  void add(double value);
  std::size_t count() const { return count_; }
  double mean() const { return mean_; }
  // Student's. Nothing for too few values.
  std::optional<Interval> interval() const;

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

// How many times as long one bot takes as another, with a 95% confidence interval.
struct Ratio {
  double estimate;
  double low;
  double high;
  std::size_t pairs;

  bool is_measurable() const { return low > 1 || high < 1; }
};

// The geometric mean of paired ratios, with Student's interval on their logarithms.
class PairedRatio {
 public:
  void add(double time, double baseline_time);
  // Nothing for too few pairs.
  std::optional<Ratio> result() const;

 private:
  RunningMean logarithms_;
};

}  // namespace maze
