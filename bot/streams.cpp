#include "bot/streams.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "mazes/huge_pages.hpp"

namespace maze::bot {

bool Input::read_more() {
  constexpr std::size_t piece = 1U << 16U;
  // Untouched memory costs nothing, and the largest maze then needs no copying.
  constexpr std::size_t largest_maze = std::size_t{1} << 26U;
  if (end_ >= 8 * piece && buffer_.capacity() < largest_maze) reserve_in_huge_pages(buffer_, largest_maze);
  if (buffer_.size() < end_ + piece) buffer_.resize(end_ + piece);
  const ssize_t count = TEMP_FAILURE_RETRY(read(STDIN_FILENO, &buffer_[end_], piece));
  end_ += std::max<ssize_t>(count, 0);
  return count > 0;
}

std::string_view Input::take_through_line(std::string_view marker) {
  if (begin_ == end_) begin_ = end_ = 0;
  std::size_t line_end = std::string_view::npos;
  std::size_t searched = begin_;
  do {
    const std::string_view text(buffer_.data(), end_);
    const std::size_t found = text.find(marker, searched);
    searched = std::min(found, std::max(searched, end_ - std::min(end_, marker.size())));
    line_end = text.find('\n', found);
  } while (line_end == std::string_view::npos && read_more());
  const std::size_t first = std::exchange(begin_, line_end == std::string_view::npos ? end_ : line_end + 1);
  return std::string_view(buffer_).substr(first, begin_ - first);
}

std::string_view Input::take_all() {
  while (read_more()) {
  }
  return std::string_view(buffer_).substr(0, end_).substr(std::exchange(begin_, end_));
}

bool Input::skip_some() {
  begin_ = end_ = 0;
  return read_more();
}

bool say(std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(STDOUT_FILENO, text.data(), text.size()));
    if (count < 0) return false;
    text.remove_prefix(count);
  }
  return true;
}

}  // namespace maze::bot
