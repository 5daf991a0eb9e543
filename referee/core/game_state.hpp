#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "referee/core/animation.hpp"
#include "referee/core/result.hpp"
#include "referee/io/message.hpp"

namespace maze {

inline constexpr std::int64_t max_moves = 10'000'000;

struct OutputLimits {
  std::size_t line_bytes = std::size_t{1} << 20U;
  std::size_t total_bytes = std::size_t{256} << 20U;
};

// It is told how many moves had been made by then.
using TextSink = std::function<void(std::int64_t moves, std::string_view text)>;

// A game's side of one match, with no descriptors, clocks or logging.
class GameState {
 public:
  using LineSink = std::function<void(std::string_view)>;

  virtual ~GameState() = default;

  // Takes the bot's output, cut anywhere. What comes after an outcome changes no verdict.
  virtual void read_output(std::string_view bytes) = 0;
  // Leaves an outcome.
  virtual void end_output() = 0;
  // Made on demand from the moves so far, so that owed text never piles up.
  virtual Message next_message() = 0;

  virtual const std::optional<Outcome>& outcome() const = 0;
  virtual Metrics metrics() const = 0;
  // Whether more output could still change the outcome or its credit.
  virtual bool wants_output() const { return !outcome() || !outcome()->is_final; }
  // What the output so far earns if the program goes on to crash or to run out of time.
  virtual double credit_despite_failure() const { return 0; }
  // Where a program need never stop: the outcome if it now stalls or runs out of time, unless that is a
  // fault.
  virtual std::optional<Outcome> outcome_if_stopped(Verdict /*stop*/) const { return std::nullopt; }
  // Lines to append to the message of any failure, each after a line end.
  virtual std::string hints() const { return ""; }
  // They may grow, by output of which the game keeps only the effect.
  virtual OutputLimits output_limits() const { return {}; }

  // Repeats the accepted output and any offending text, a line at a time, in a form that is judged alike.
  virtual void write_transcript(const LineSink& sink) const = 0;
  // Where the messages do not follow from the moves: repeats both sides in order, and returns true.
  virtual bool recall(const TextSink& /*sent*/, const TextSink& /*answered*/) const { return false; }
  // Nothing for a game that has no board to draw.
  virtual std::optional<Animation> animation(std::size_t /*most_frames*/) const { return std::nullopt; }
};

}  // namespace maze
