#include <fmt/format.h>

#include "embedded/starters.hpp"
#include "referee/cli/output.hpp"

namespace maze {

int run_starter(const Options& options) {
  const std::string& game = options.game().name;
  const std::string_view text = embedded::find_in_starters(
      fmt::format("{}/starter.{}", game, options.language == "python" ? "py" : options.language));
  if (text.empty())
    throw std::invalid_argument(fmt::format("{} has no starter in {}", game, options.language));
  print(text);
  return all_solved;
}

}  // namespace maze
