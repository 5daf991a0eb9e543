#pragma once

#include "referee/io/descriptor.hpp"
#include "referee/process/run.hpp"

namespace maze {

// Writes an interactor's messages to a non-blocking pipe, in order, as fast as the reader takes them.
class InputWriter {
 public:
  // With `may_lend`, the pipe borrows the pages of a large message instead of copying them.
  InputWriter(Descriptor pipe, Interactor& interactor, bool may_lend)
      : pipe_(std::move(pipe)), interactor_(interactor), may_lend_(may_lend) {}

  // Writes what is owed, up to a pipe's worth, so that the caller gets back to its other duties.
  void write_owed();

  // The pipe, if write_owed() should be called when it has room. Otherwise -1, which poll() ignores.
  int waits_on() const { return has_more_ ? pipe_.get() : -1; }
  // Whether the input is open and nothing is owed.
  bool is_idle() const { return pipe_.is_open() && !has_more_; }

  bool is_open() const { return pipe_.is_open(); }
  void close() { pipe_.close(); }

 private:
  void end_loan_if_read();
  void begin(Message message);
  bool write_some();

  Descriptor pipe_;
  Interactor& interactor_;
  bool may_lend_;
  bool has_more_ = false;
  bool is_lending_ = false;  // Of the current message.
  Message unsent_;
  std::shared_ptr<const void> loan_;  // Keeps text unchanged while the pipe refers to it.
  std::size_t copied_since_loan_ = 0;
  std::size_t capacity_ = std::size_t{1} << 16U;
};

}  // namespace maze
