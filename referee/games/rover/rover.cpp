#include "referee/games/rover/rover.hpp"

#include <fmt/format.h>

#include "embedded/games.hpp"
#include "referee/core/animation.hpp"
#include "referee/games/line_game_state.hpp"
#include "referee/games/rover/mission.hpp"
#include "referee/games/rover/par.hpp"
#include "referee/io/escape.hpp"

namespace maze::rover {
namespace {

constexpr const char* score_name = "points";

// The first five are in the order of Terrain, and the last four in that of Direction.
enum : Tile { fog_tile, sand_tile, tracks_tile = 5, first_rover_tile };

const TileSet& tile_set() {
  static const TileSet tiles{.kinds = {{.sprite = "fog", .glyph = "⬛", .hides_truth = true},
                                       {"sand", "🟧"},
                                       {"hill", "🗻"},
                                       {"trap", "💀"},
                                       {"gold", "💰"},
                                       {"tracks", "🟫"},
                                       {"rover", "⏫"},
                                       {.sprite = "rover", .glyph = "⏩", .quarter_turns = 1},
                                       {.sprite = "rover", .glyph = "⏬", .quarter_turns = 2},
                                       {.sprite = "rover", .glyph = "⏪", .quarter_turns = 3}},
                             .ground = sand_tile,
                             .sprites = std::string(embedded::games("rover/sprites.txt")),
                             .counts_rows_upward = true};
  return tiles;
}

Tile tile_for(Terrain terrain) { return static_cast<Tile>(terrain); }
Tile rover_tile(Rover rover) { return static_cast<Tile>(first_rover_tile + ordinal(rover.heading)); }

std::string caption(Counters counters) {
  return fmt::format("Gold {}/{}  Commands {}  Points {}", counters.golds, counters.total_golds,
                     counters.commands, counters.points());
}

class CommandState final : public LineGameState {
 public:
  CommandState(const Mars& mars, int par) : mars_(mars), par_(par), judged_(mars), shown_(mars) {}

  Message next_message() override {
    if (outcome()) return {};
    if (!screen_text_.empty()) {
      std::string_view unshown = std::string_view(lines_).substr(shown_bytes_);
      if (unshown.empty()) return {};
      shown_.run(take_until(unshown, '\n'), [] {});
      shown_bytes_ = lines_.size() - unshown.size();
    }
    screen_text_ = format_screen(shown_.screen());
    screen_text_.append(prompt) += '\n';
    return {.pieces = {screen_text_}};
  }

  Metrics metrics() const override {
    return {.moves = counters().commands, .figures = {{score_name, counters().points()}}};
  }

  std::optional<Animation> animation(std::size_t most_frames) const override {
    Mission mission(mars_);
    const auto& [mapper, rover] = mission.screen().seen;
    Scene opening{&tile_set(), mapper.transformed(tile_for), rover.position,
                  caption(mission.screen().counters)};
    opening.tiles[rover.position] = rover_tile(rover);

    Animator animator(std::move(opening), counters().commands, most_frames);
    Point before = rover.position;
    const auto record = [&, &seen = mission.screen().seen] {
      animator.put(std::exchange(before, seen.rover.position), tracks_tile);
      for (const Point cell : seen.rover.sight()) {
        if (seen.map.contains(cell) && animator.at(cell) == fog_tile)
          animator.put(cell, tile_for(seen.map[cell]));
      }
      animator.put(seen.rover.position, rover_tile(seen.rover));
      animator.end_step(seen.rover.position, [&] { return caption(mission.screen().counters); });
    };
    for (std::string_view rest = lines_; !rest.empty();) mission.run(take_until(rest, '\n'), record);

    Animation animation = std::move(animator).finish();
    animation.truth = mars_.map.transformed(tile_for);
    if (mission.ending() != Verdict::solved) animation.fault = rover.position;
    return animation;
  }

 private:
  Counters counters() const { return judged_.screen().counters; }

  std::string place() const {
    const Point at = judged_.screen().seen.rover.position;
    return fmt::format("({},{})", at.x + 1, mars_.map.height() - at.y);
  }

  std::string progress() const {
    return fmt::format("at {} with {} of {}", place(), counters().golds,
                       counted(counters().total_golds, "gold"));
  }

  void read_line(std::string_view line) override {
    if (const auto bad = find_bad_command(line); bad != std::string_view::npos) {
      return refuse(line, Verdict::bad_output,
                    fmt::format("line {}, {}, has something other than L, R, M or Q at character {}; print "
                                "anything else to stderr",
                                counters().lines + 1, excerpt(line), bad + 1));
    }
    if (counters().commands + std::ssize(line) > max_moves) return refuse_excess(line);

    const int commands_before = counters().commands;
    judged_.run(line, [] {});
    lines_.append(line) += '\n';
    if (!judged_.ending()) return;
    const std::string command = fmt::format(
        "command {} of line {}, {},", counters().commands - commands_before, counters().lines, excerpt(line));
    if (judged_.ending() == Verdict::trapped) {
      conclude({Verdict::trapped, fmt::format("{} drives into the trap at {}", command, place())});
    } else if (judged_.ending() == Verdict::unfinished) {
      conclude({Verdict::unfinished, fmt::format("{} quits {}", command, progress())});
    } else {
      conclude({Verdict::solved,
                fmt::format("collected {} with {} in {}", counted(counters().golds, "gold"),
                            counted(counters().commands, "command"), counted(counters().lines, "line")),
                credit_for(counters(), par_)});
    }
  }

  Outcome judge_end() const override { return {Verdict::unfinished, "stopped " + progress()}; }

  void write_accepted_lines(const LineSink& sink) const override {
    for (std::string_view rest = lines_; !rest.empty();) sink(std::string(take_until(rest, '\n')) + '\n');
  }

  const Mars& mars_;
  int par_;
  Mission judged_;
  Mission shown_;  // Lags behind while the bot has sent lines ahead of its screens.
  std::string lines_;
  std::size_t shown_bytes_ = 0;
  std::string screen_text_;
};

Wishes wishes_in(const Parameters& parameters) {
  return {parameters.get<Size>("size"), parameters.get<int>("golds")};
}

}  // namespace

int Planet::par() const {
  std::call_once(finding_par_, [this] { par_ = par_cost(mars_); });
  return par_;
}

std::string Planet::text() const { return format(mars_); }
std::unique_ptr<GameState> Planet::begin() const { return std::make_unique<CommandState>(mars_, par()); }

Game game() {
  Game game{.name = "rover", .emblem = "🛰️", .rules = std::string(embedded::games("rover/rules.txt"))};
  game.parameters = {
      {.name = "size",
       .type = Parameter::Type::size,
       .least = min_side,
       .most = max_side,
       .help = "Width and height in cells (default: 15x5)"},
      {.name = "golds", .least = 1, .most = max_side * max_side - 1, .help = "Golds on Mars (default: 4)"}};
  game.score = {score_name};
  game.credit_rule =
      "A map earns 0.75 for collecting all its gold as cheaply as a plain frontier search does. A lower cost "
      "in lines and commands earns more in proportion, up to 1, and a higher cost less.";
  game.parse = [](std::string_view text, const Parameters& /*parameters*/) {
    return std::make_shared<Planet>(parse(text));
  };
  game.generate = [](const Parameters& parameters, Random& random) {
    return generate(wishes_in(parameters), random);
  };
  game.play_by_hand = [](Console& console, const MazePtr& given, const Parameters& parameters,
                         Random& random) { play_by_hand(console, given, wishes_in(parameters), random); };
  const auto hard = [](const Parameters& parameters, std::uint64_t index, Random& random) {
    return generate_hard(wishes_in(parameters), index, random);
  };
  game.groups = {{.name = "samples", .weight = 10, .files = {embedded::games("rover/sample-1.txt")}},
                 ordinary_group(45, game.generate),
                 {.name = "hard", .weight = 45, .generate = hard, .share = 2}};
  return game;
}

}  // namespace maze::rover
