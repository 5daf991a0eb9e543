#include "embedded/games.hpp"
#include "protocol/cave.hpp"
#include "referee/games/cave/cave.hpp"

namespace maze::cave {
namespace {

// Both games, but for their names and rules.
Game game_in_caves(bool has_battery) {
  const auto wishes_in = [has_battery](const Parameters& parameters) {
    Wishes wishes{carving_in(parameters), parameters.get<int>("treasures"), std::nullopt};
    if (has_battery) wishes.battery = parameters.get<int>("battery").value_or(default_battery);
    return wishes;
  };
  const auto generate = [=](const Parameters& parameters, Random& random) -> MazePtr {
    const Wishes wishes = wishes_in(parameters);
    return std::make_shared<Cave>(build(wishes, random), wishes.battery);
  };
  const auto generate_hard = [=](const Parameters& parameters, std::uint64_t index,
                                 Random& random) -> MazePtr {
    const Wishes wishes = wishes_in(parameters);
    return std::make_shared<Cave>(build_hard(wishes, index, random), wishes.battery);
  };

  Game game;
  game.example = "+-+-+-+\n|s .|$|\n+-+ + +\n|. . x|\n+-+-+-+";
  game.parameters = carving_parameters(min_side, max_side, "Width and height in cells (default: 20x20)");
  game.parameters.push_back(
      {.name = "treasures", .most = max_treasures, .help = "Treasures in a cave (default: 4)"});
  game.groups = {{.name = "samples", .weight = 10, .files = {embedded::games("cave/sample-1.txt")}},
                 ordinary_group(45, generate),
                 {.name = "hard", .weight = 45, .generate = generate_hard, .share = 2}};
  game.parse = [=](std::string_view text, const Parameters& parameters) {
    return read(wishes_in(parameters).battery, text);
  };
  game.generate = generate;
  game.exported = Export::by_validator;
  game.play_by_hand = [=](Console& console, const MazePtr& given, const Parameters& parameters,
                          Random& random) {
    walk_by_hand(console, *(given ? given : generate(parameters, random)));
  };
  return game;
}

}  // namespace

Game shortest_route_game() {
  Game game = game_in_caves(false);
  game.name = "cave";
  game.emblem = "🤖";
  game.credit_rule = "A shortest route earns 1. A longer one earns half of the best steps over its own.";
  game.rules = embedded::games("cave/cave-rules.txt");
  game.statement = embedded::games("cave/cave-statement.md");
  return game;
}

Game treasure_game() {
  Game game = game_in_caves(true);
  game.name = "treasure";
  game.emblem = "💰";
  game.credit_rule =
      "The most treasure earns 1, or 0.9 with spare steps. A valid route with less earns at most a half.";
  game.rules = embedded::games("cave/treasure-rules.txt");
  game.statement = embedded::games("cave/treasure-statement.md");
  game.parameters.push_back({.name = "battery",
                             .least = 1,
                             .most = max_battery,
                             .help = "The most steps (default: 100)",
                             .is_rule = true});
  return game;
}

}  // namespace maze::cave
