#pragma once

#include <array>
#include <memory>
#include <string_view>

namespace maze {

// Text owed to a program: the first piece, then the second. It is valid until the next one is asked for.
// With no text and `ends_input` unset, nothing is owed yet.
struct Message {
  std::array<std::string_view, 2> pieces{};
  bool ends_input = false;
  // If set, the text also stays unchanged for as long as a copy of this is held.
  std::shared_ptr<const void> keeper{};

  std::size_t size() const { return pieces[0].size() + pieces[1].size(); }
};

}  // namespace maze
