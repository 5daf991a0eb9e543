#pragma once

#include "bot/rover/outlook.hpp"

namespace maze::bot {

// A small neural network that estimates the points that a game will cost after a tour. Only the differences
// between the tours of one turn mean anything.
struct Forecaster {
  static constexpr std::size_t units = 40;
  static constexpr float points_per_output = 25;
  using Layer = std::array<float, units>;

  // A row of weights for each input, then the units' biases, then their weights in the output.
  std::array<Layer, outlook_size + 2> rows;

  Layer activations(const Outlook& outlook) const {
    Layer sums = rows[outlook_size];
    for (std::size_t input = 0; input < outlook_size; ++input) {
      for (std::size_t unit = 0; unit < units; ++unit) sums[unit] += rows[input][unit] * outlook[input];
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
  }

  float cost(const Outlook& outlook) const {
    const Layer active = activations(outlook);
    float output = 0;
    for (std::size_t unit = 0; unit < units; ++unit) output += rows.back()[unit] * active[unit];
    return points_per_output * output;
  }
};

// tests/bench/train_rover.cpp makes these weights by playing generated maps.
inline constexpr Forecaster trained_forecaster{{{
#include "bot/rover/weights.inc"
}}};

}  // namespace maze::bot
