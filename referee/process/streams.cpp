#include "referee/process/streams.hpp"

namespace maze {

Streams::Streams(Worker& worker, std::size_t first_slot, Interactor& interactor, bool may_lend)
    : poller_(worker.poller()),
      output_slot_(first_slot),
      errors_slot_(first_slot + 1),
      input_slot_(first_slot + 2),
      buffer_(worker.buffer()),
      interactor_(interactor),
      writer_(std::move(input_.writer), interactor, may_lend) {}

std::array<int, 3> Streams::program_ends() const {
  return {input_.reader.get(), output_.writer.get(), errors_.writer.get()};
}

void Streams::close_program_ends() {
  output_.writer.close();
  errors_.writer.close();
}

void Streams::forget() {
  for (const std::size_t slot : {output_slot_, errors_slot_, input_slot_}) poller_.forget(slot);
}

void Streams::write_owed() {
  poller_.forget(input_slot_);  // The writer may close it.
  writer_.write_owed();
}

void Streams::close_input() {
  poller_.forget(input_slot_);
  writer_.close();
}

bool Streams::pass_output() {
  const std::string_view bytes = take_output();
  return output_.has_ended ? interactor_.end_output() : interactor_.read_output(bytes);
}

std::size_t Streams::pass_errors() {
  const std::string_view bytes = take_errors();
  stderr_.add(bytes);
  interactor_.read_errors(bytes);
  return bytes.size();
}

void Streams::drain_output() {
  output_.drain([this] {
    const std::string_view bytes = take_output();
    return interactor_.read_output(bytes) ? bytes.size() : 0;
  });
  interactor_.end_output();
}

void Streams::drain_errors() {
  errors_.drain([this] { return pass_errors(); });
}

}  // namespace maze
