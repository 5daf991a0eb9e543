// The referee with two games that it has never heard of, added as any game would be.
#include <fmt/format.h>

#include "protocol/maze_file.hpp"
#include "referee/cli/referee_main.hpp"
#include "referee/games/line_game_state.hpp"
#include "referee/games/walk/thin_walls.hpp"

namespace maze::tiny {
namespace {

// More kinds than an alphabet has letters. The last is the finish.
constexpr Tile finish_tile = 40;

const TileSet& tile_set() {
  static const TileSet tiles =
      thin_walls::tile_set(std::vector<TileKind>(finish_tile + 1 - thin_walls::first_own_tile, {"flag", "F"}),
                           "ink Z ff00ff\nplain flag Z Z\n");
  return tiles;
}

// The bot is sent a length, and prints `hop` for each half-cell of it. Each hop costs a fraction of effort.
class HopState final : public LineGameState {
 public:
  HopState(int cells, double cost, bool has_board) : cells_(cells), cost_(cost), has_board_(has_board) {}

  Message next_message() override { return {.pieces = {std::exchange(unsent_, {})}, .ends_input = true}; }
  Metrics metrics() const override { return {.moves = hops_, .figures = {{"effort", hops_ * cost_}}}; }

  std::optional<Animation> animation(std::size_t most_frames) const override {
    if (!has_board_) return std::nullopt;
    Scene opening{.tile_set = &tile_set(),
                  .tiles = {tiles_for({cells_ + 2, 1}), thin_walls::rock},
                  .focus = first_cell,
                  .heading = 2};
    for (int x = 1; x < 2 * cells_ + 3; ++x) opening.tiles[{x, 1}] = thin_walls::floor;
    opening.tiles[{2 * cells_ + 3, 1}] = finish_tile;
    Animator animator(opening, hops_, most_frames);
    for (int hop = 1; hop <= hops_; ++hop) {
      if (hop % 2 == 1) animator.mark({hop, 1}, {hop % 16, std::to_string(hop)});
      animator.face(hop % 8);
      animator.end_step({hop + 1, 1}, [&] { return fmt::format("Hop {}", hop); });
    }
    return std::move(animator).finish();
  }

 private:
  void read_line(std::string_view line) override {
    if (line != "hop") return refuse(line, Verdict::bad_output, "that is no hop");
    if (++hops_ == 2 * cells_) conclude({Verdict::solved, "arrived", 1});
  }
  Outcome judge_end() const override { return {Verdict::unfinished, "fell short"}; }
  void write_accepted_lines(const LineSink& sink) const override {
    for (int hop = 0; hop < hops_; ++hop) sink("hop\n");
  }

  int cells_;
  double cost_;
  bool has_board_;
  int hops_ = 0;
  std::string text_ = std::to_string(cells_) + '\n';
  std::string_view unsent_ = text_;
};

class Track final : public Maze {
 public:
  Track(int cells, double cost, bool has_board) : cells_(cells), cost_(cost), has_board_(has_board) {}

  std::string text() const override { return std::to_string(cells_) + '\n'; }
  std::unique_ptr<GameState> begin() const override {
    return std::make_unique<HopState>(cells_, cost_, has_board_);
  }
  void shrink(const StillFails& still_fails) const override {
    for (int cells = cells_ - 1; cells > 0 && still_fails(std::make_shared<Track>(cells, cost_, has_board_));)
      --cells;
  }

 private:
  int cells_;
  double cost_;
  bool has_board_;
};

// With no generator, and no board unless it is asked for.
Game bare_game(const std::string& name, bool has_board) {
  Game game{.name = name, .emblem = "🐸", .rules = "Hop to the <end>."};
  game.parameters = {
      {.name = "cost", .type = Parameter::Type::fraction, .most = 1, .help = "Of a hop", .is_rule = true}};
  game.score = {"effort", false};
  game.parse = [has_board](std::string_view text, const Parameters& parameters) {
    const auto cells = parse_number(trimmed(text), 1, 99);
    if (!cells) throw FormatError(1, "that is no length");
    return std::make_shared<Track>(*cells, parameters.get<double>("cost").value_or(0.25), has_board);
  };
  return game;
}

Game hop_game() {
  Game game = bare_game("hop", true);
  game.parameters.push_back({.name = "length", .least = 1, .most = 99, .help = "Cells to hop"});
  game.generate = [parse = game.parse](const Parameters& parameters, Random& random) {
    return parse(std::to_string(parameters.get<int>("length").value_or(random.between(1, 9))), parameters);
  };
  game.groups = {{.name = "samples", .files = {"2\n"}}, ordinary_group(3, game.generate)};
  return game;
}

}  // namespace
}  // namespace maze::tiny

int main(int argc, char** argv) {
  const maze::GameTable games({maze::tiny::hop_game(), maze::tiny::bare_game("bare", false)});
  return maze::referee_main({argv, argv + argc}, games);
}
