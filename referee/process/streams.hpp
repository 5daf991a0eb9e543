#pragma once

#include "referee/process/input_writer.hpp"
#include "referee/process/pipe.hpp"

namespace maze {

// The pipes of a program's three standard streams, which join it to an interactor.
class Streams {
 public:
  // They take three slots of the worker's poller, from `first_slot` on. For `may_lend`, see InputWriter.
  Streams(Worker& worker, std::size_t first_slot, Interactor& interactor, bool may_lend);
  Streams(const Streams&) = delete;
  Streams& operator=(const Streams&) = delete;
  ~Streams() { forget(); }

  // What becomes the program's descriptors 0 to 2.
  std::array<int, 3> program_ends() const;
  // Call this once the program has them. That of the input stays open, so that a program which closes its
  // own costs us no SIGPIPE.
  void close_program_ends();
  int input_pipe() const { return input_.reader.get(); }

  // Call this before each wait. Unless the program `may_speak`, its output stays in the pipe.
  void watch(bool may_speak = true) {
    poller_.watch(output_slot_, may_speak ? output_.to_watch() : -1);
    poller_.watch(errors_slot_, errors_.to_watch());
    poller_.watch(input_slot_, writer_.waits_on(), EPOLLOUT);
  }
  void forget();
  bool has_output(Poller::Ready ready) const { return ready[output_slot_]; }
  bool has_errors(Poller::Ready ready) const { return ready[errors_slot_]; }
  bool has_room(Poller::Ready ready) const { return ready[input_slot_]; }

  void write_owed();
  void close_input();
  bool is_input_open() const { return writer_.is_open(); }
  bool is_behind_with_input() const { return writer_.waits_on() >= 0; }
  // Whether the input is open, and the program has read all that it is owed.
  bool is_starved() const { return writer_.is_idle() && input_.unread_bytes() == 0; }
  bool has_unread_output() const { return output_.unread_bytes() > 0; }

  // These read what there is, and leave it to the caller.
  std::string_view take_output() { return output_.read_some(buffer_); }
  std::string_view take_errors() { return errors_.read_some(buffer_); }
  // These pass it on to the interactor. The first returns whether that goes on.
  bool pass_output();
  std::size_t pass_errors();
  // For when the program has gone.
  void drain_output();
  void drain_errors();

  std::string stderr_text() const { return stderr_.text(); }

 private:
  Poller& poller_;
  std::size_t output_slot_;
  std::size_t errors_slot_;
  std::size_t input_slot_;
  std::span<char> buffer_;
  Interactor& interactor_;
  Pipe input_{&Pipe::writer};
  Pipe output_{&Pipe::reader};
  Pipe errors_{&Pipe::reader};
  InputWriter writer_;
  HeadAndTail stderr_;
};

}  // namespace maze
