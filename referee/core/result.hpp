#pragma once

#include <map>
#include <optional>
#include <string>

#include "referee/core/verdict.hpp"

namespace maze {

// A game's opinion of a bot's output. All messages in this file are safe to print.
struct Outcome {
  Verdict verdict = Verdict::unfinished;
  std::string message;
  double credit = 0;
  // Whether it holds however the program goes on. Otherwise the program must still exit cleanly.
  bool is_final = true;
};

struct Metrics {
  std::int64_t moves = 0;
  std::optional<std::int64_t> best_moves{};
  // The game's own numbers, by the names that they have in JSON. One may be its score.
  std::map<std::string, double> figures{};

  std::optional<double> figure(const std::string& name) const {
    return figures.contains(name) ? std::optional(figures.at(name)) : std::nullopt;
  }

  friend bool operator==(const Metrics&, const Metrics&) = default;
};

// Something wrong with how a program built or ran, whatever it printed.
struct RunFailure {
  Verdict verdict = Verdict::crash;
  std::string message;
};

struct Result {
  Verdict verdict = Verdict::unfinished;
  std::string message;
  double credit = 0;
  Metrics metrics;
  double time_s = 0;
  double startup_s = 0;  // How much of that is known to be the start of its interpreter. It is not stored.
  double wall_s = 0;
  double cpu_s = 0;
  double memory_mib = 0;
  bool confined = false;
  bool is_plain_wall_time =
      false;  // Waiting for a busy core was not excused, since the kernel does not tell.
  std::string stderr_text;

  bool is_solved() const { return verdict == Verdict::solved; }
  bool has_run() const { return verdict != Verdict::build_error && verdict != Verdict::rejected; }
  // A crash has it in its message already.
  bool has_stderr_to_show() const { return !stderr_text.empty() && verdict != Verdict::crash; }
};

}  // namespace maze
