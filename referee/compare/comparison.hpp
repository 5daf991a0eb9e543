#pragma once

#include <span>

#include "referee/compare/difference.hpp"

namespace maze {

// The default output validator of the problem package format, which compares word by word.
class Comparison {
 public:
  // Throws std::invalid_argument for a flag that the format does not have.
  explicit Comparison(std::span<const std::string> flags);

  // The result refers to both texts.
  std::optional<Difference> find_difference(std::string_view answer, std::string_view output) const;

 private:
  bool accepts(std::string_view expected, std::string_view word) const;

  bool is_case_sensitive_ = false;
  bool is_space_sensitive_ = false;
  std::optional<double> absolute_tolerance_;
  std::optional<double> relative_tolerance_;
};

}  // namespace maze
