#include "referee/games/spaghetti/spaghetti.hpp"

#include <fmt/core.h>

#include "protocol/spaghetti.hpp"
#include "protocol/spaghetti_frame.hpp"
#include "referee/games/line_game_state.hpp"
#include "referee/io/escape.hpp"

namespace maze::spaghetti {
namespace {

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
  Animation animation(std::size_t most_frames) const override {
    return walk_.animation(most_frames, outcome());
  }

 private:
  void read_line(std::string_view line) override {
    const auto direction = parse_arrow(line);
    if (!direction) {
      refuse(line, Verdict::bad_output,
             fmt::format(
                 "move {}, {} at {}, is not a move: print one of ⬆️ ➡️ ⬇️ ⬅️ on a line, and "
                 "anything else "
                 "to stderr",
                 walk_.steps() + 1, excerpt(line), walk_.place()));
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

}  // namespace

EmojiMaze::EmojiMaze(Layout layout)
    : WalkMaze(std::move(layout), {.style = Style::blocks,
                                   .wall = Tile::wall,
                                   .floor = Tile::floor,
                                   .player = Tile::spaghetti,
                                   .trail = Tile::sauce,
                                   .start = Tile::sauce,
                                   .exit = Tile::face,
                                   .spell = arrow}) {}

std::string EmojiMaze::text() const { return format(layout()); }
std::unique_ptr<GameState> EmojiMaze::begin() const { return std::make_unique<ArrowState>(*this); }

MazePtr read(std::string_view text, const Parameters& /*options*/) {
  LayoutFile file = parse(text);
  auto maze = std::make_shared<EmojiMaze>(std::move(file.layout));
  if (!maze->best()) file.refuse(maze->layout().exit, "the exit cannot be reached from the start");
  return maze;
}

void host(Console& console, const MazePtr& given, const Parameters& options, Random& random) {
  walk_by_hand(console, *(given ? given : generate(options, random)));
}

}  // namespace maze::spaghetti
