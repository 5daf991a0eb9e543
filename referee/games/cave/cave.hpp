// An ASCII cave, sent whole. The bot prints one route, which must end on the exit, and exits cleanly.
// In `cave` the route must be a shortest one. In `treasure` it must fit the battery, collect as many
// treasures as possible, and follow a line that states its steps and treasures.
#pragma once

#include "referee/games/walk/walk.hpp"

namespace maze::cave {

enum class Goal : std::uint8_t { shortest, treasure };

class Cave final : public WalkMaze {
 public:
  // A battery makes it a cave of the treasure game.
  Cave(Layout layout, std::optional<int> battery);

  std::string text() const override;
  std::unique_ptr<GameState> begin() const override;
  void shrink(const StillFails& still_fails) const override;
};

std::optional<int> battery_for(Goal goal, const Parameters& options);
Layout build(std::optional<int> battery, const Parameters& options, Random& random);
Layout build_hard(std::optional<int> battery, const Parameters& options, std::uint64_t index, Random& random);
MazePtr read(std::optional<int> battery, std::string_view text);

template <Goal goal>
struct Rules {
  static MazePtr generate(const Parameters& options, Random& random) {
    const auto battery = battery_for(goal, options);
    return std::make_shared<Cave>(build(battery, options, random), battery);
  }
  static MazePtr generate_hard(const Parameters& options, std::uint64_t index, Random& random) {
    const auto battery = battery_for(goal, options);
    return std::make_shared<Cave>(build_hard(battery, options, index, random), battery);
  }
  static MazePtr parse(std::string_view text, const Parameters& options) {
    return read(battery_for(goal, options), text);
  }
  static void host(Console& console, const MazePtr& given, const Parameters& options, Random& random) {
    walk_by_hand(console, *(given ? given : generate(options, random)));
  }
  static constexpr Game row(std::string_view name, std::span<const std::string_view> options) {
    return {name, options, generate, generate_hard, parse, host};
  }
};

inline constexpr std::array<std::string_view, 5> option_names{"--size", "--algorithm", "--loops",
                                                              "--treasures", "--battery"};
inline constexpr Game shortest_game = Rules<Goal::shortest>::row("cave", std::span(option_names).first(4));
inline constexpr Game treasure_game = Rules<Goal::treasure>::row("treasure", option_names);

}  // namespace maze::cave
