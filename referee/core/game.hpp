#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mazes/generators.hpp"
#include "referee/core/console.hpp"
#include "referee/core/game_state.hpp"

namespace maze {

// The largest emoji maze, with a selector after every tile.
inline constexpr std::size_t max_maze_bytes = std::size_t{128} << 20U;

// What the user asked for. A game chooses the rest.
struct Parameters {
  std::optional<Size> size{};
  std::optional<Algorithm> algorithm{};
  std::optional<double> loops{};
  std::optional<int> treasures{};
  std::optional<int> battery{};
  std::optional<int> golds{};

  // The same as command-line words.
  std::vector<std::string> words() const;
  // The part that still matters once the maze is written down.
  Parameters rules() const { return {.battery = battery}; }
};

class Maze;
using MazePtr = std::shared_ptr<const Maze>;

// One problem of a game. Threads may share it.
class Maze {
 public:
  // Plays a candidate and tells whether the bot fails on it in the same way. It throws when time is up.
  using StillFails = std::function<bool(const MazePtr&)>;

  virtual ~Maze() = default;

  virtual std::string text() const = 0;
  // The maze must outlive the state.
  virtual std::unique_ptr<GameState> begin() const = 0;
  // Offers ever simpler mazes within the game's rules. The last one to fail is the result.
  virtual void shrink(const StillFails& still_fails) const = 0;
};

// A row of the table of games. Options that no maze can meet throw std::invalid_argument.
struct Game {
  std::string_view name;
  std::span<const std::string_view> options;  // Those of Parameters that apply, by name.

  MazePtr (*generate)(const Parameters&, Random&);
  // Case `index` of a series that mixes ordinary mazes with ones built to break bots.
  MazePtr (*generate_hard)(const Parameters&, std::uint64_t index, Random&);
  MazePtr (*parse)(std::string_view text, const Parameters&);
  // Lets a person play, on `given` if that is not null.
  void (*host)(Console&, const MazePtr& given, const Parameters&, Random&);
};

}  // namespace maze
