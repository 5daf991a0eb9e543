#pragma once

#include <map>
#include <string>
#include <string_view>

namespace maze::bot {

// A rule that the referee does not send, so that the player must be told it as --NAME N.
struct Option {
  const char* name;
  std::string_view help;
};

// What was given, by name.
using Options = std::map<std::string, std::string>;

}  // namespace maze::bot
