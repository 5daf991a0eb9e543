// The commands that get a reply.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maze::micromouse {

enum class Action : std::uint8_t { move, turn, reset, look, was_reset, get_stat, width, height };

struct Verb {
  std::string_view name;
  Action action;
  int amount = 0;  // Eighths of a turn to the right, or the steps in each unit of a move.
};

enum class Scope : std::uint8_t { total, current_run, best_run };
enum class Measure : std::uint8_t { distance, turns, effective_distance, score };

struct Statistic {
  std::string_view name;
  Scope scope;
  Measure measure;
};

// It is small, because a match keeps each one.
class Command {
 public:
  // Nothing if the line is no such command.
  static std::optional<Command> parse(std::string_view line);

  const Verb& verb() const;
  int count() const { return argument_; }
  const Statistic& statistic() const;
  // Whether it moves or turns the mouse, or tries to.
  bool is_move() const { return verb().action <= Action::reset; }
  // With its line end.
  std::string text() const;

 private:
  Command(std::ptrdiff_t verb, int argument) : verb_(static_cast<std::uint8_t>(verb)), argument_(argument) {}

  std::uint8_t verb_;
  int argument_;
};

}  // namespace maze::micromouse
