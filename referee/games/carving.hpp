// The parameters of games whose mazes are carved by mazes/generators.hpp.
#pragma once

#include "mazes/generators.hpp"
#include "referee/core/parameters.hpp"

namespace maze {

struct Carving {
  std::optional<Size> size{};
  std::optional<Algorithm> algorithm{};
  std::optional<double> loops{};
};

inline std::vector<Parameter> carving_parameters(int least_side, int most_side, std::string size_help) {
  return {{.name = "size",
           .type = Parameter::Type::size,
           .least = least_side,
           .most = most_side,
           .help = std::move(size_help)},
          {.name = "algorithm",
           .type = Parameter::Type::choice,
           .choices = {algorithm_names.begin(), algorithm_names.end()},
           .help = "How the maze is carved (default: the seed picks)"},
          {.name = "loops",
           .type = Parameter::Type::fraction,
           .least = 0,
           .most = 1,
           .help = "The share of spare walls to open"}};
}

inline Carving carving_in(const Parameters& parameters) {
  return {parameters.get<Size>("size"),
          algorithm_named(parameters.get<std::string>("algorithm").value_or("")),
          parameters.get<double>("loops")};
}

}  // namespace maze
