#pragma once

#include <optional>
#include <span>
#include <string>

#include "referee/process/snapshot.hpp"

namespace maze {

// Tells when a program can do nothing more until it gets input.
class StallDetector {
 public:
  StallDetector(int input_pipe, std::span<const std::string> service_threads)
      : input_pipe_(input_pipe), service_threads_(service_threads) {}

  // Threads are looked at one by one, so this is true only on the second look in a row that finds each
  // blocked without a timeout, one of them on the input, and none having run since the first.
  bool is_stalled(const ProcessSnapshot& snapshot);

  // Whether the last look found it blocked on its input.
  bool waits_for_input() const { return blocked_after_s_.has_value(); }

 private:
  int input_pipe_;
  std::span<const std::string> service_threads_;
  std::optional<double> blocked_after_s_;
};

}  // namespace maze
