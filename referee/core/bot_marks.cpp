#include "referee/core/bot_marks.hpp"

#include <algorithm>
#include <utility>

#include "protocol/text.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

// The index of a tile with its mark. Nothing for any other line, or a cell that is not on the board.
std::optional<std::pair<int, CellMark>> read_mark(std::string_view line, const Scene& scene) {
  constexpr std::size_t longest_label = 12;
  if (!consume(line, mark_command)) return std::nullopt;
  const bool has_thin_walls = scene.style() == Style::thin_walls;
  const Size cells = has_thin_walls ? cells_in(scene.tiles.size()) : scene.tiles.size();
  const int first = scene.tile_set->first_number;
  const std::optional<int> row = parse_number(take_word(line), first, first + cells.height - 1);
  const std::optional<int> column = parse_number(take_word(line), first, first + cells.width - 1);
  if (!row || !column) return std::nullopt;

  CellMark mark{colour_named(take_word(line))};
  mark.label = printable(trimmed(line).substr(0, longest_label));
  Point cell{*column - first, *row - first};
  if (scene.tile_set->counts_rows_upward) cell.y = cells.height - 1 - cell.y;
  return std::pair(scene.tiles.index(has_thin_walls ? Point{2 * cell.x + 1, 2 * cell.y + 1} : cell), mark);
}

void draw(std::vector<AnimationFrame::Change<CellMark>>& changes, int index, const CellMark& before,
          const CellMark& after) {
  const auto earlier = std::ranges::find(changes, index, &AnimationFrame::Change<CellMark>::index);
  if (earlier == changes.end()) {
    changes.push_back({index, before, after});
  } else {
    earlier->after = after;
  }
}

}  // namespace

std::optional<Animation> marked_animation(const GameState& state, const StderrLog& log,
                                          std::size_t most_frames) {
  std::optional<Animation> animation = state.animation(most_frames);
  if (!animation) return animation;
  std::map<int, CellMark> shown = animation->opening.marks;
  for (const auto& [moves, text] : log.entries()) {
    const auto frame = std::ranges::lower_bound(animation->frames, moves, {}, &AnimationFrame::moves);
    for (std::string_view rest = text; !rest.empty();) {
      const auto found = read_mark(take_until(rest, '\n'), animation->opening);
      if (!found) continue;
      const auto& [index, mark] = *found;
      const CellMark before = std::exchange(shown[index], mark);
      if (moves > 0 && frame != animation->frames.end()) draw(frame->marks, index, before, mark);
      if (moves == 0 && mark == CellMark()) animation->opening.marks.erase(index);
      if (moves == 0 && mark != CellMark()) animation->opening.marks[index] = mark;
    }
  }
  return animation;
}

}  // namespace maze
