#pragma once

#include <string>
#include <string_view>

namespace maze::bot {

// Standard input, read in large pieces.
class Input {
 public:
  // Takes the text through the next line that holds `marker`, or what is left. Empty at the end of input.
  std::string_view take_through_line(std::string_view marker = "\n");
  std::string_view take_all();

  // Throws away what has arrived, or waits for some. Returns false at the end of input.
  bool skip_some();

 private:
  bool read_more();

  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

// Returns false if nobody is listening any more.
bool say(std::string_view text);

}  // namespace maze::bot
