#include "referee/process/input_writer.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

#include <algorithm>
#include <bit>

#include "referee/io/files.hpp"
#include "referee/process/direct_calls.hpp"

namespace maze {
namespace {

// Below this, copying is quicker than pinning pages.
constexpr std::size_t least_lent = 12'000;

ssize_t send(int pipe, const Message& message, bool lends) {
  const auto& [first, second] = message.pieces;
  if (!lends && second.empty()) return direct::write(pipe, first);  // Measurably quicker than writev.
  const std::array<iovec, 2> pieces{
      {{const_cast<char*>(first.data()), first.size()}, {const_cast<char*>(second.data()), second.size()}}};
  return lends ? direct::vmsplice(pipe, pieces, SPLICE_F_NONBLOCK)
               : writev(pipe, pieces.data(), pieces.size());
}

}  // namespace

void InputWriter::write_owed() {
  if (!pipe_.is_open()) return;
  if (loan_ && unsent_.size() == 0) end_loan_if_read();
  has_more_ = true;
  for (std::size_t begun = 0;; begun += unsent_.size()) {
    if (unsent_.size() > 0 && !write_some()) return;
    if (unsent_.ends_input) return pipe_.close();
    if (begun > 2 * capacity_) return;
    begin(interactor_.next_message());
    if (unsent_.size() == 0 && !unsent_.ends_input) break;
  }
  has_more_ = false;
}

void InputWriter::end_loan_if_read() {
  int unread = 0;
  checked(ioctl(pipe_.get(), FIONREAD, &unread), "inspect a pipe");
  if (static_cast<std::size_t>(unread) <= copied_since_loan_) loan_.reset();
}

void InputWriter::begin(Message message) {
  unsent_ = std::move(message);
  is_lending_ = may_lend_ && !loan_ && unsent_.keeper && unsent_.size() >= least_lent;
  if (is_lending_) {
    loan_ = unsent_.keeper;
    copied_since_loan_ = 0;
  }
  unsent_.keeper.reset();

  // A lent piece can begin and end in the middle of a page, and each page takes a slot.
  const std::size_t wanted = std::min(unsent_.size() + 4 * 4096UL, mebibyte);
  if (wanted > capacity_) {
    capacity_ = std::bit_ceil(wanted);
    fcntl(pipe_.get(), F_SETPIPE_SZ, capacity_);  // Past a user's quota, the small pipe still works.
  }
}

// Returns whether the whole message is out.
bool InputWriter::write_some() {
  const ssize_t written = send(pipe_.get(), unsent_, is_lending_);
  if (written < 0) {
    if (errno == EPIPE) pipe_.close();
    if (errno == EPIPE || errno == EAGAIN) return false;
    // Some containers forbid vmsplice.
    if (!std::exchange(is_lending_, false)) throw_errno("write to the program");
    may_lend_ = false;
    return false;
  }
  auto left = static_cast<std::size_t>(written);
  if (!is_lending_) copied_since_loan_ += left;
  for (std::string_view& piece : unsent_.pieces) {
    const std::size_t taken = std::min(left, piece.size());
    piece.remove_prefix(taken);
    left -= taken;
  }
  return unsent_.size() == 0;
}

}  // namespace maze
