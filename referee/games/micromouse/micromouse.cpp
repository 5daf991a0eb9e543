#include "referee/games/micromouse/micromouse.hpp"

#include "embedded/games.hpp"
#include "referee/games/micromouse/state.hpp"

namespace maze::micromouse {

Path best_run(const Course& course) {
  const auto toll = [](Ground ground) { return ground == Ground::wall ? solid : std::uint8_t{0}; };
  return cheapest_run(course.grid.transformed(toll), course.goal).value();
}

std::unique_ptr<GameState> MouseMaze::begin() const {
  std::call_once(finding_best_, [this] { best_ = best_run(course_); });
  return std::make_unique<MouseState>(course_, best_);
}

Game game() {
  Game game{
      .name = "micromouse", .emblem = "🐭", .rules = std::string(embedded::games("micromouse/rules.txt"))};
  game.example = "wallFront     false\nmoveForward   ack\nwallRight     true\nturnLeft      ack";
  game.parameters = carving_parameters(min_side, max_side, "Width and height in cells (default: 16x16)");
  game.score = {.name = "score", .is_higher_better = false, .ideal = "best_possible_run"};
  game.credit_rule =
      "Reaching the goal earns half of a maze's credit. The other half grows as the score falls, and is "
      "whole "
      "at one and a half times the best possible run.";
  game.parse = [](std::string_view text, const Parameters& /*parameters*/) {
    return std::make_shared<MouseMaze>(parse(text));
  };
  game.generate = [](const Parameters& parameters, Random& random) {
    return std::make_shared<MouseMaze>(generate(carving_in(parameters), random));
  };
  const auto hard = [](const Parameters& parameters, std::uint64_t index, Random& random) {
    return std::make_shared<MouseMaze>(generate_hard(carving_in(parameters), index, random));
  };
  game.groups = {ordinary_group(50, game.generate),
                 {.name = "hard", .weight = 50, .generate = hard, .share = 2}};
  return game;
}

}  // namespace maze::micromouse
