#pragma once

#include <string>
#include <string_view>

#include "protocol/mars.hpp"

namespace maze::rover {

inline constexpr int min_side = 2;
inline constexpr int max_side = 99;

inline constexpr int points_per_gold = 50;
inline constexpr int cost_per_line = 5;

inline constexpr std::string_view prompt = "Enter command sequence => ";

struct Counters {
  int lines = 0;
  int commands = 0;
  int golds = 0;
  int total_golds = 0;

  constexpr int points() const { return points_per_gold * golds - cost_per_line * lines - commands; }
  friend constexpr bool operator==(Counters, Counters) = default;
};

// All that a player knows.
struct Screen {
  Mars seen;
  Counters counters;

  friend bool operator==(const Screen&, const Screen&) = default;
};

// The title and the grid with its coordinates.
std::string draw_map(const Mars& mars);
std::string draw_counters(Counters counters);
// The whole screen up to, but without, the prompt.
std::string format_screen(const Screen& screen);
Screen parse_screen(std::string_view text);

// Map files. Parsing throws FormatError, also for gold that cannot be reached safely.
Mars parse(std::string_view text);
std::string format(const Mars& mars);

}  // namespace maze::rover
