#include "referee/games/spaghetti/spaghetti.hpp"

#include <fmt/format.h>

#include "embedded/games.hpp"
#include "protocol/spaghetti.hpp"
#include "protocol/spaghetti_frame.hpp"
#include "referee/games/line_game_state.hpp"
#include "referee/io/escape.hpp"

namespace maze::spaghetti {
namespace {

namespace tiles {
enum : Tile { wall, floor, sauce, plate, face };
}

const TileSet& tile_set() {
  static const TileSet set{
      .kinds = {{"wall", "⬛"}, {"floor", "⬜"}, {"sauce", "🟥"}, {"spaghetti", "🍝"}, {"face", "😮"}},
      .ground = tiles::floor,
      .sprites = std::string(embedded::games("spaghetti/sprites.txt"))};
  return set;
}

class ArrowState final : public LineGameState {
 public:
  explicit ArrowState(const WalkMaze& maze) : walk_(maze), frame_(std::make_shared<Frame>(maze.layout())) {}

  Message next_message() override {
    if (outcome() || frames_sent_ > walk_.route().size()) return {};
    if (frames_sent_ > 0) {
      if (frame_.use_count() > 1) frame_ = std::make_shared<Frame>(*frame_);
      frame_->move(walk_.route()[frames_sent_ - 1]);
    }
    ++frames_sent_;
    return {.pieces = frame_->pieces(), .keeper = frame_};
  }

  Metrics metrics() const override { return walk_.metrics(); }
  std::optional<Animation> animation(std::size_t most_frames) const override {
    return walk_.animation(most_frames, outcome());
  }

 private:
  void read_line(std::string_view line) override {
    const auto direction = parse_arrow(line);
    if (!direction) {
      refuse(line, Verdict::bad_output,
             fmt::format(
                 "move {}, {} at {}, is not a move: print one of {} on a line, and anything else to stderr",
                 walk_.steps() + 1, excerpt(line), walk_.place(), "⬆️ ➡️ ⬇️ ⬅️"));
    } else if (walk_.steps() == max_moves) {
      refuse_excess(line);
    } else if (!walk_.try_step(*direction)) {
      refuse(line, Verdict::wall, walk_.hit_wall(*direction));
    } else if (walk_.is_on_exit()) {
      conclude({Verdict::solved, "reached the exit in " + counted(walk_.steps(), "move"), 1});
    }
  }

  Outcome judge_end() const override { return {Verdict::unfinished, walk_.stopped_short()}; }
  void write_accepted_lines(const LineSink& sink) const override { walk_.write_transcript(sink); }

  Walk walk_;
  std::shared_ptr<Frame> frame_;
  std::size_t frames_sent_ = 0;
};

MazePtr read(std::string_view text, const Parameters& /*parameters*/) {
  LayoutFile file = parse(text);
  auto maze = std::make_shared<EmojiMaze>(std::move(file.layout));
  if (!maze->best()) file.refuse(maze->layout().exit, "the exit cannot be reached from the start");
  return maze;
}

void play_by_hand(Console& console, const MazePtr& given, const Parameters& parameters, Random& random) {
  walk_by_hand(console, *(given ? given : generate(parameters, random)));
}

}  // namespace

EmojiMaze::EmojiMaze(Layout layout)
    : WalkMaze(std::move(layout), {.tile_set = &tile_set(),
                                   .wall = tiles::wall,
                                   .floor = tiles::floor,
                                   .player = tiles::plate,
                                   .trail = tiles::sauce,
                                   .start = tiles::sauce,
                                   .exit = tiles::face,
                                   .spell = arrow}) {}

std::string EmojiMaze::text() const { return format(layout()); }
std::unique_ptr<GameState> EmojiMaze::begin() const { return std::make_unique<ArrowState>(*this); }

Game game() {
  const auto hard = [](const Parameters& parameters, std::uint64_t index, Random& random) {
    return generate_hard(carving_in(parameters), index, random);
  };
  return {.name = "spaghetti",
          .emblem = "🍝",
          .rules = std::string(embedded::games("spaghetti/rules.txt")),
          .statement = std::string(embedded::games("spaghetti/statement.md")),
          .example = "⬛⬛⬛⬛⬛\n⬛🟥🍝⬜⬛\n⬛⬛⬛⬜⬛\n⬛⬜⬜😮⬛\n⬛⬛⬛⬛⬛",
          .parameters = carving_parameters(min_side, max_side, "Width and height in tiles, both odd"),
          .groups = {{.name = "samples",
                      .weight = 10,
                      .files = {embedded::games("spaghetti/sample-1.txt"),
                                embedded::games("spaghetti/sample-2.txt")}},
                     ordinary_group(45, generate),
                     {.name = "hard", .weight = 45, .generate = hard, .share = 2}},
          .parse = read,
          .generate = generate,
          .play_by_hand = play_by_hand,
          .exported = Export::by_interactive_validator};
}

}  // namespace maze::spaghetti
