#include "referee/process/pipe.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>

#include "referee/process/direct_calls.hpp"

namespace maze {

Pipe::Pipe(Descriptor Pipe::*ours) {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "create a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  checked(fcntl((this->*ours).get(), F_SETFL, O_NONBLOCK), "set up a pipe");
}

int Pipe::unread_bytes() const {
  int count = 0;
  ioctl(reader.get(), FIONREAD, &count);
  return count;
}

std::string_view Pipe::read_some(std::span<char> buffer) {
  const ssize_t size = direct::read(reader.get(), buffer);
  if (size < 0 && errno != EAGAIN) throw_errno("read from the program");
  has_ended = size == 0;
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

void HeadAndTail::add(std::string_view bytes) {
  constexpr std::size_t kept_bytes = 8192;
  const std::size_t for_head = std::min(bytes.size(), kept_bytes - head_.size());
  head_ += bytes.substr(0, for_head);
  tail_ += bytes.substr(for_head);
  has_gap_ |= tail_.size() > kept_bytes;
  tail_.erase(0, tail_.size() - std::min(tail_.size(), kept_bytes));
}

std::string HeadAndTail::text() const {
  if (!has_gap_) return head_ + tail_;
  return head_.substr(0, head_.rfind('\n')) + "\n[...]\n" + tail_.substr(tail_.find('\n') + 1);
}

}  // namespace maze
