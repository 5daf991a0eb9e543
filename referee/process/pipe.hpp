#pragma once

#include <span>
#include <string>
#include <string_view>

#include "referee/io/descriptor.hpp"

namespace maze {

struct Pipe {
  Descriptor reader;
  Descriptor writer;
  bool has_ended = false;

  // Our end never blocks. The program's end is an ordinary one.
  explicit Pipe(Descriptor Pipe::*ours);

  int to_watch() const { return has_ended ? -1 : reader.get(); }
  int unread_bytes() const;
  // What there is, which may be nothing.
  std::string_view read_some(std::span<char> buffer);

  // Takes only what the pipe holds now: a process that has escaped may keep it open, or keep writing.
  // `take_some` returns how much it read, or zero to stop.
  template <typename TakeSome>
  void drain(TakeSome take_some) const {
    for (std::int64_t left = unread_bytes(), count = 1; left > 0 && count > 0; left -= count) {
      count = static_cast<std::int64_t>(take_some());
    }
  }
};

// Keeps the start and the end of a text of any length.
class HeadAndTail {
 public:
  void add(std::string_view bytes);
  // A gap takes the lines that it has cut with it.
  std::string text() const;

 private:
  std::string head_;
  std::string tail_;
  bool has_gap_ = false;
};

}  // namespace maze
