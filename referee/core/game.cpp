#include "referee/core/game.hpp"

#include <fmt/core.h>

namespace maze {

std::vector<std::string> Parameters::words() const {
  std::vector<std::string> words;
  const auto add = [&](const char* name, const auto& value) {
    words.insert(words.end(), {name, fmt::format("{}", value)});
  };
  if (size) add("--size", fmt::format("{}x{}", size->width, size->height));
  if (algorithm) add("--algorithm", algorithm_names.at(static_cast<std::size_t>(*algorithm)));
  if (loops) add("--loops", *loops);
  if (treasures) add("--treasures", *treasures);
  if (battery) add("--battery", *battery);
  if (golds) add("--golds", *golds);
  return words;
}

}  // namespace maze
