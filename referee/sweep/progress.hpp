#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

namespace maze {

// A line on stderr with the rate and the time left, if that is a terminal. Threads may share it.
class Progress {
 public:
  Progress(std::size_t total, std::string_view unit);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t total_;
  std::string_view unit_;
  bool is_visible_;
  std::mutex mutex_;
  std::size_t done_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_drawn_ = start_;
};

}  // namespace maze
