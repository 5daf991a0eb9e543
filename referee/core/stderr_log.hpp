#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

// What a bot wrote to stderr, and when. Of a long log it keeps the start and the end.
class StderrLog {
 public:
  struct Entry {
    std::int64_t moves;  // How many the bot had made.
    std::string text;
  };

  void add(std::int64_t moves, std::string_view text);
  // In order, and one for each number of moves.
  std::vector<Entry> entries() const;

 private:
  std::vector<Entry> head_;
  std::deque<Entry> tail_;
  std::size_t head_bytes_ = 0;
  std::size_t tail_bytes_ = 0;
  bool has_gap_ = false;
};

}  // namespace maze
