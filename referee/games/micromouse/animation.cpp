#include "referee/games/micromouse/animation.hpp"

#include <fmt/format.h>

#include "embedded/games.hpp"
#include "referee/games/micromouse/mouse.hpp"

namespace maze::micromouse {
namespace {

enum : Tile {
  floor_tile,
  post_tile,
  wall_tile,
  marked_tile,
  mistaken_tile,
  start_tile,
  goal_tile,
  upright_trail_tile,
  level_trail_tile
};

const TileSet& tile_set() {
  static const TileSet tiles{
      .style = Style::thin_walls,
      .kinds =
          {{"floor", " "},
           {"post", "+"},
           {.sprite = "wall", .glyph = "|", .line_glyphs = {"+", "---", "|"}, .meaning = "wall"},
           {.sprite = "marked",
            .glyph = "#",
            .glyph_colour = "31",
            .line_glyphs = {"+", "###", "#"},
            .meaning = "wall that the mouse has marked"},
           {.sprite = "mistaken", .glyph = "?", .glyph_colour = "1;35", .meaning = "marked, but no wall"},
           {"start", "S", "1;32"},
           {.sprite = "goal", .glyph = "G", .glyph_colour = "1;33", .meaning = "goal"},
           {"trail", ".", "1;32"},
           {.sprite = "trail", .glyph = ".", .glyph_colour = "1;32", .quarter_turns = 1}},
      .ground = floor_tile,
      .sprites = std::string(embedded::games("micromouse/sprites.txt")),
      .counts_rows_upward = true,
      .first_number = 0,
      .cell_columns = 3};
  return tiles;
}

// The tiles and marks, as the drawing and the trail change them.
class Canvas {
 public:
  explicit Canvas(const Course& course) : grid_(course.grid), marked_(grid_.size(), 0), trail_(marked_) {
    scene_.tile_set = &tile_set();
    scene_.tiles = Board<Tile>(grid_.size(), floor_tile);
    for (const Point side : grid_.points_where(is_side)) scene_.tiles[side] = tile_of_side(side);
    for (const Point post : grid_.points_where(is_post)) scene_.tiles[post] = post_tile;
    scene_.focus = start_of(grid_.size());
    scene_.heading = 0;
    scene_.tiles[scene_.focus] = start_tile;
    for (const Point cell : course.goal) scene_.tiles[cell] = goal_tile;
  }

  const Scene& scene() const { return scene_; }

  void draw(const Stroke& stroke) {
    if (stroke.layer == Layer::walls) {
      marked_[stroke.tile] = stroke.text().empty() ? 0 : 1;
      return repaint(stroke.tile);
    }
    CellMark& mark = scene_.marks[grid_.index(stroke.tile)];
    if (stroke.layer == Layer::colours) mark.colour = colour_for(stroke.value.front());
    if (stroke.layer == Layer::texts) mark.label = stroke.text();
    changed_.push_back(stroke.tile);
  }

  // It lies between the cells, which are left to the mouse's own colours.
  void extend_trail(Point from, Pose to) {
    for (Point at = from; at != to.at;) {
      at = ahead(at, to.heading, 1);
      if (!is_side(at) || std::exchange(trail_[at], 1) != 0) continue;
      trail_sides_.push_back(at);
      repaint(at);
    }
  }

  void clear_trail() {
    for (const Point side : std::exchange(trail_sides_, {})) {
      trail_[side] = 0;
      repaint(side);
    }
  }

  void show_changes(Animator& animator) {
    for (const Point tile : changed_) {
      animator.put(tile, scene_.tiles[tile]);
      if (is_cell(tile)) animator.mark(tile, scene_.marks[grid_.index(tile)]);
    }
    changed_.clear();
  }

 private:
  Tile tile_of_side(Point side) const {
    if (grid_[side] == Ground::wall) return marked_[side] != 0 ? marked_tile : wall_tile;
    if (marked_[side] != 0) return mistaken_tile;
    if (trail_[side] == 0) return floor_tile;
    return side.x % 2 == 0 ? upright_trail_tile : level_trail_tile;
  }

  void repaint(Point side) {
    scene_.tiles[side] = tile_of_side(side);
    changed_.push_back(side);
  }

  const Grid& grid_;
  Board<std::uint8_t> marked_;
  Board<std::uint8_t> trail_;
  std::vector<Point> trail_sides_;
  std::vector<Point> changed_;
  Scene scene_;
};

std::string caption(const Mouse& mouse, int runs) {
  std::string text = runs == 0
                         ? "At the start"
                         : fmt::format("Run {} costs {:g}", runs, in_points(mouse.current_run().cost()));
  if (mouse.best_run())
    text += fmt::format("  Best {:g}  Score {:g}", in_points(mouse.best_run()->cost()), mouse.score());
  return text;
}

std::string title_of_run(const Mouse& mouse, int number) {
  if (!mouse.is_in_goal()) return fmt::format("Run {}, short of the goal", number);
  return fmt::format("Run {}, which cost {:g}", number, in_points(mouse.current_run().cost()));
}

}  // namespace

Animation animate(const Course& course, std::span<const Command> commands, std::span<const Stroke> strokes,
                  std::size_t most_frames) {
  Mouse mouse(course);
  Canvas canvas(course);
  std::int64_t moves = 0;
  const auto draw_what_is_due = [&] {
    for (; !strokes.empty() && strokes.front().moves <= moves; strokes = strokes.subspan(1))
      canvas.draw(strokes.front());
  };
  draw_what_is_due();
  Scene opening = canvas.scene();
  opening.caption = caption(mouse, 0);
  Animator animator(std::move(opening), std::ranges::count_if(commands, &Command::is_move), most_frames);

  std::vector<Chapter> chapters;
  int runs = 0;
  const auto end_chapter = [&](std::string title) {
    if (moves > (chapters.empty() ? 0 : chapters.back().moves)) chapters.push_back({std::move(title), moves});
  };
  for (const Command& command : commands) {
    if (!command.is_move()) continue;
    const Point from = mouse.pose().at;
    const bool was_at_start = mouse.is_at_start();
    const bool was_running = mouse.is_running();
    mouse.perform(command);
    const bool begins_run = was_at_start && !mouse.is_at_start();
    if (begins_run && runs > 0) end_chapter(fmt::format("After run {}", runs));
    if (begins_run) ++runs;
    if (!chapters.empty() && chapters.back().moves == moves) canvas.clear_trail();
    ++moves;
    if ((was_running || begins_run) && !mouse.is_running()) end_chapter(title_of_run(mouse, runs));

    if (command.verb().action == Action::move) canvas.extend_trail(from, mouse.pose());
    draw_what_is_due();
    canvas.show_changes(animator);
    animator.face(mouse.pose().heading);
    animator.end_step(mouse.pose().at, [&] { return caption(mouse, runs); });
  }
  if (runs > 0)
    end_chapter(mouse.is_running() ? title_of_run(mouse, runs) : fmt::format("After run {}", runs));

  Animation animation = std::move(animator).finish();
  animation.chapters = std::move(chapters);
  return animation;
}

}  // namespace maze::micromouse
