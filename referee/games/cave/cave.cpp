#include "referee/games/cave/cave.hpp"

#include <fmt/format.h>

#include "embedded/games.hpp"
#include "mazes/search.hpp"
#include "protocol/cave.hpp"
#include "referee/games/line_game_state.hpp"
#include "referee/games/walk/thin_walls.hpp"
#include "referee/io/escape.hpp"

namespace maze::cave {
namespace {

const TileSet& tile_set() {
  static const TileSet tiles =
      thin_walls::tile_set({{"treasure", "$", "1;33"}}, embedded::games("cave/sprites.txt"));
  return tiles;
}

Outcome judge_length(const Walk& walk) {
  const auto best = std::ssize(walk.best().route);
  if (walk.steps() == best) return {Verdict::solved, "found a shortest route, " + counted(best, "step"), 1};
  return {Verdict::suboptimal,
          fmt::format("valid, but {} longer than the shortest: {} against {}",
                      counted(walk.steps() - best, "step"), walk.steps(), best),
          0.5 * static_cast<double>(best) / static_cast<double>(walk.steps())};
}

Outcome judge_treasures(const Walk& walk, Claim claim) {
  const TreasureRoute& best = walk.best();
  const auto best_steps = std::ssize(best.route);
  if (claim.steps != walk.steps()) {
    return {Verdict::wrong_answer,
            fmt::format("claims {} but takes {}", counted(claim.steps, "step"), walk.steps())};
  }
  if (claim.treasures != walk.treasures()) {
    return {Verdict::wrong_answer,
            fmt::format("claims {} but collects {}", counted(claim.treasures, "treasure"), walk.treasures())};
  }
  const std::string haul =
      fmt::format("collects {} in {}", counted(walk.treasures(), "treasure"), counted(walk.steps(), "step"));
  if (walk.treasures() < best.treasures) {
    return {Verdict::suboptimal,
            fmt::format("valid, but {} where {} can be had in {}", haul, best.treasures,
                        counted(best_steps, "step")),
            0.5 * (walk.treasures() + 1) / (best.treasures + 1)};
  }
  if (walk.steps() == best_steps) return {Verdict::solved, haul + ", the best possible", 1};
  return {Verdict::solved, fmt::format("{}: the most treasure, though {} steps are enough", haul, best_steps),
          0.9};
}

class RouteState final : public LineGameState {
 public:
  explicit RouteState(const Cave& cave) : walk_(cave), cave_text_(cave.text()) {}

  Message next_message() override { return {.pieces = {std::exchange(unsent_, {})}, .ends_input = true}; }

  Metrics metrics() const override { return walk_.metrics(); }
  std::optional<Animation> animation(std::size_t most_frames) const override {
    return walk_.animation(most_frames, outcome());
  }

 private:
  bool awaits_claim() const { return walk_.maze().rules().battery && !claim_; }

  void read_line(std::string_view line) override {
    if (awaits_claim()) return read_claim(line);
    const auto direction = parse_word(line);
    if (!direction) {
      refuse(
          line, Verdict::bad_output,
          fmt::format("move {}, {} at {}, is not a move: print one of up, down, left, right on a line, and "
                      "anything else to stderr",
                      walk_.steps() + 1, excerpt(line), walk_.place()));
    } else if (walk_.is_out_of_battery()) {
      refuse(line, Verdict::out_of_battery,
             fmt::format("move {}, `{}` from {}, is one more than the battery of {} allows",
                         walk_.steps() + 1, word(*direction), walk_.place(), counted(walk_.steps(), "step")));
    } else if (walk_.steps() == max_moves) {
      refuse_excess(line);
    } else if (!walk_.try_step(*direction)) {
      refuse(line, Verdict::wall, walk_.hit_wall(*direction));
    }
  }

  void read_claim(std::string_view line) {
    claim_ = parse_claim(line);
    if (claim_) return;
    refuse(line, Verdict::bad_output,
           fmt::format("the first line must be two numbers, STEPS TREASURES, but it is {}", excerpt(line)));
  }

  Outcome judge_end() const override {
    if (!walk_.is_on_exit()) return {Verdict::unfinished, walk_.stopped_short()};
    return claim_ ? judge_treasures(walk_, *claim_) : judge_length(walk_);
  }

  void write_accepted_lines(const LineSink& sink) const override {
    if (claim_) sink(format(*claim_) + '\n');
    walk_.write_transcript(sink);
  }

  Walk walk_;
  std::string cave_text_;
  std::string_view unsent_ = cave_text_;
  std::optional<Claim> claim_;
};

}  // namespace

Cave::Cave(Layout layout, std::optional<int> battery)
    : WalkMaze(std::move(layout), {.tile_set = &tile_set(),
                                   .wall = thin_walls::rock,
                                   .floor = thin_walls::floor,
                                   .player = thin_walls::robot,
                                   .trail = thin_walls::trail,
                                   .start = thin_walls::start,
                                   .exit = thin_walls::exit,
                                   .treasure = thin_walls::first_own_tile,
                                   .spell = word,
                                   .battery = battery}) {}

std::string Cave::text() const { return format(layout()); }
std::unique_ptr<GameState> Cave::begin() const { return std::make_unique<RouteState>(*this); }

MazePtr read(std::optional<int> battery, std::string_view text) {
  LayoutFile file = parse(text);
  auto cave = std::make_shared<Cave>(std::move(file.layout), battery);
  const Layout& layout = cave->layout();
  std::vector<Point> places = layout.treasures;
  places.push_back(layout.exit);
  const auto distances = distances_to(layout.grid, layout.start, places, unreachable);
  if (distances.back() == unreachable) file.refuse(layout.exit, "the exit cannot be reached from the start");
  for (std::size_t i = 0; i < layout.treasures.size(); ++i) {
    if (distances[i] == unreachable) file.refuse(places[i], "a treasure on this line cannot be reached");
  }
  if (battery && distances.back() / 2 > *battery) {
    file.refuse(layout.exit,
                fmt::format("the exit is {} steps away, out of reach of the battery of {}; see --battery",
                            distances.back() / 2, *battery));
  }
  return cave;
}

}  // namespace maze::cave
