#include "referee/sweep/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>

namespace maze {

Progress::Progress(std::size_t total, std::string_view unit)
    : total_(total), unit_(unit), is_visible_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (last_drawn_ != start_) std::fputs("\r\x1b[K", stderr);
}

void Progress::advance() {
  if (!is_visible_) return;
  const std::lock_guard lock(mutex_);
  ++done_;
  const auto now = Clock::now();
  if (now - last_drawn_ < std::chrono::milliseconds(100)) return;
  last_drawn_ = now;
  const double rate = static_cast<double>(done_) / std::chrono::duration<double>(now - start_).count();
  const auto left = std::lround(static_cast<double>(total_ - done_) / rate);
  const std::string line = fmt::format("\r{} of {} {}, {:.1f} a second, {}:{:02} left\x1b[K", done_, total_,
                                       unit_, rate, left / 60, left % 60);
  std::fputs(line.c_str(), stderr);
}

}  // namespace maze
