#pragma once

#include <optional>

#include "protocol/mouse_motion.hpp"

namespace maze::micromouse {

// What it costs to enter each tile, on top of the move.
using Tolls = Board<std::uint8_t>;
inline constexpr std::uint8_t solid = 255;

struct Path {
  std::vector<Pose> poses;  // The first, and then the one after each command.
  Cost cost = 0;

  // Every tile that it enters, in order.
  std::vector<Point> tiles() const;
};

// The cheapest way from any of `starts` to a stop on any of `ends`.
std::optional<Path> cheapest_path(const Tolls& tolls, std::span<const Pose> starts,
                                  std::span<const Point> ends);

// The cheapest run from the start into one of the `goal` cells. Turning before a run is no part of it.
std::optional<Path> cheapest_run(const Tolls& tolls, std::span<const Point> goal);

}  // namespace maze::micromouse
