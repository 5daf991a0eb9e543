// All that the rest of the referee knows of a game. docs/architecture.md walks through adding one.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazes/random.hpp"
#include "referee/core/console.hpp"
#include "referee/core/game_state.hpp"
#include "referee/core/parameters.hpp"
#include "referee/io/files.hpp"

namespace maze {

// The largest emoji maze, with a selector after every tile.
inline constexpr std::size_t max_maze_bytes = std::size_t{128} << 20U;

class Maze;
using MazePtr = std::shared_ptr<const Maze>;

// One problem of a game. Threads may share it.
class Maze {
 public:
  // Plays a candidate and tells whether the bot fails on it in the same way. It throws when time is up.
  // Null stands for a candidate that turned out to break the rules.
  using StillFails = std::function<bool(const MazePtr&)>;

  virtual ~Maze() = default;

  virtual std::string text() const = 0;
  // The text, with anything else that bears on a verdict.
  virtual std::string identity() const { return text(); }
  // Whether it, and all that a bot printed on it, must be kept from the bot's author.
  virtual bool is_secret() const { return false; }
  // The maze must outlive the state.
  virtual std::unique_ptr<GameState> begin() const = 0;
  // Offers ever simpler mazes within the game's rules, if it has any. The last one to fail is the result.
  virtual void shrink(const StillFails& /*still_fails*/) const {}

  // Where the rules promise one size, a bot need not take any other. Such a maze has these two.
  virtual std::optional<Size> promised_size() const { return std::nullopt; }
  // Number `index` of a series like this maze, but of another size. Null if there is no such maze.
  virtual MazePtr another_of_size(Size /*size*/, std::uint64_t /*index*/) const { return nullptr; }
};

// Which of a match's figures ranks bots.
struct ScoreRule {
  std::string name;
  bool is_higher_better = true;
  std::string ideal{};  // A figure of the maze alone, if any, to show beside the score.
};

// A kind of case that `fuzz` and `grade` play.
struct CaseGroup {
  std::string name;
  double weight = 1;  // In a grade, beside the other groups'.

  // Either fixed maze files, which are played only where no parameter is set...
  std::vector<std::string_view> files{};
  // ...or a generator of the group's case number `index`. The generated groups take turns, and this one gets
  // `share` cases in each.
  std::function<MazePtr(const Parameters&, std::uint64_t index, Random&)> generate{};
  int share = 1;
};

struct NamedMaze {
  std::string name;  // Its path within a folder.
  std::string group;
  MazePtr maze;
};

// What an exercise has beyond a built-in game.
struct GamePackage {
  fs::path folder;  // As the user gave it.
  fs::path scratch{};
  fs::path model{};                // Empty if it has no model solution.
  std::vector<NamedMaze> cases{};  // Under data/.
  std::function<std::string()> digest{};
  // Unlike `parse`, it finds the answer file beside an input.
  std::function<MazePtr(const fs::path&)> read{};
};

// How `export` has another judge check the game's output.
enum class Export : std::uint8_t { unsupported, by_comparison, by_validator, by_interactive_validator };

// A row of the table of games. Its functions may hold data. Parameters that no maze can meet make them throw
// std::invalid_argument.
struct Game {
  std::string name;
  std::string title{};      // Where the name will not do for a heading.
  std::string emblem{};     // An emoji.
  std::string rules{};      // In brief, in Markdown.
  std::string statement{};  // The whole task, in Markdown.
  std::string example{};    // A small maze, or a few turns, to show beside them.
  std::string
      credit_rule{};  // For a feedback page, where a case can earn more than nothing and less than all.
  std::vector<Parameter> parameters{};
  std::optional<ScoreRule> score{};
  std::vector<CaseGroup> groups{};

  // Throws FormatError.
  std::function<MazePtr(std::string_view text, const Parameters&)> parse;
  // The next two are empty where the game does not support them.
  std::function<MazePtr(const Parameters&, Random&)> generate{};
  // On `given`, if that is not null.
  std::function<void(Console&, const MazePtr& given, const Parameters&, Random&)> play_by_hand{};

  Export exported = Export::unsupported;
  std::optional<GamePackage> package{};

  // What names it on a command line.
  std::string argument() const { return package ? package->folder.native() : name; }
  // Whether `fuzz` has more to play than fixed files.
  bool has_generated_group() const;
  // From texts by name. Throws std::invalid_argument for a bad value, or a name that the game does not have.
  Parameters parse_parameters(const std::map<std::string, std::string>& texts) const;
  // The same from what Parameters::words() gave.
  Parameters parse_parameter_words(const std::vector<std::string>& words) const;
  // Calls `generate`, or throws std::invalid_argument if there is none.
  MazePtr generate_maze(const Parameters& values, Random& random) const;
};

// The group of the mazes that `generate` makes.
CaseGroup ordinary_group(double weight, const std::function<MazePtr(const Parameters&, Random&)>& generate);

class GameTable {
 public:
  explicit GameTable(std::vector<Game> games) : games_(std::move(games)) {}

  const std::vector<Game>& all() const { return games_; }
  std::string names(std::string_view separator = ", ") const;
  // Null if there is none.
  const Game* find(std::string_view name) const;
  // Throws std::invalid_argument, listing the games, if there is none.
  const Game& named(std::string_view name) const;

 private:
  std::vector<Game> games_;
};

}  // namespace maze
