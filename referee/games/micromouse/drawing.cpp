#include "referee/games/micromouse/drawing.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/mouse_motion.hpp"
#include "protocol/text.hpp"
#include "referee/core/scene.hpp"

namespace maze::micromouse {
namespace {

constexpr std::array all_layers{Layer::walls, Layer::colours, Layer::texts};
constexpr std::array<std::string_view, 3> layer_names{"Wall", "Color", "Text"};
constexpr std::string_view side_letters = "nesw";  // By Direction.
constexpr std::string_view colour_letters = "kwaroygcbARYGCBOV";
constexpr std::array<std::string_view, colour_letters.size()> colour_names{
    "black",      "white",     "grey",      "red",         "orange",     "yellow",
    "green",      "cyan",      "blue",      "dark-grey",   "dark-red",   "dark-yellow",
    "dark-green", "dark-cyan", "dark-blue", "dark-orange", "dark-violet"};

std::string_view name_of(Layer layer) { return layer_names[static_cast<std::size_t>(layer)]; }

bool is_one_of(std::string_view letters, std::string_view word) {
  return word.size() == 1 && contains(letters, word);
}

bool is_last_argument(Layer layer, bool sets, std::string_view text) {
  if (layer == Layer::walls) return is_one_of(side_letters, text);
  if (!sets) return text.empty();
  return layer == Layer::texts || is_one_of(colour_letters, text);
}

}  // namespace

std::optional<std::uint8_t> colour_for(char letter) {
  const std::size_t place = colour_letters.find(letter);
  return place == std::string_view::npos ? std::nullopt : colour_named(colour_names[place]);
}

std::string_view Stroke::text() const { return {value.begin(), std::ranges::find(value, '\0')}; }

std::string Stroke::command(Size tiles) const {
  // A wall is named from the cell north or east of it, unless that is outside the maze.
  const Point cell{std::min(cell_at(tile).x, tiles.width - 2), std::max(cell_at(tile).y, 1)};
  std::string last_word(text());
  for (const Direction way : all_directions) {
    if (step(cell, way) == tile) last_word = side_letters[ordinal(way)];
  }
  const auto [x, y] = coordinates_of(cell, tiles);
  return fmt::format("{}{} {} {}{}{}\n", text().empty() ? "clear" : "set", name_of(layer), x, y,
                     last_word.empty() ? "" : " ", last_word);
}

Drawing::Drawing(Size tiles) : tiles_(tiles) {
  for (Sheet& each : sheets_) each.slots = {tiles, {}};
}

bool Drawing::read(std::string_view line) {
  const bool sets = consume(line, "set");
  if (!sets && !consume(line, "clear")) return false;
  const bool clears_all = !sets && consume(line, "All");
  for (const Layer layer : all_layers) {
    if (!consume(line, name_of(layer))) continue;
    if (!clears_all) return line.starts_with(' ') && draw(layer, sets, line);
    if (layer == Layer::walls || !line.empty()) return false;
    clear(layer);
    return true;
  }
  return false;
}

bool Drawing::draw(Layer layer, bool sets, std::string_view arguments) {
  const std::optional<int> x = parse_number<int>(take_word(arguments));
  const std::optional<int> y = parse_number<int>(take_word(arguments));
  const std::string_view rest = trimmed(arguments);
  if (!x || !y || !is_last_argument(layer, sets, rest)) return false;
  const Size cells = cells_in(tiles_);
  if (*x < 0 || *y < 0 || *x >= cells.width || *y >= cells.height) return true;

  const Point cell = tile_of({*x, *y}, tiles_);
  if (layer == Layer::walls) {
    put(layer, step(cell, all_directions[side_letters.find(rest)]), sets ? "#" : "");
  } else {
    put(layer, cell, rest);
  }
  return true;
}

void Drawing::put(Layer layer, Point tile, std::string_view text) {
  auto& [slots, touched, used] = sheet(layer);
  Slot& slot = slots[tile];
  slot.now = {};
  text = trimmed(text.substr(0, slot.now.size()));
  std::ranges::copy(text, slot.now.begin());
  for (char& c : std::span(slot.now).first(text.size())) c = c >= ' ' && c <= '~' ? c : '?';
  if (!std::exchange(slot.is_touched, true)) touched.push_back(tile);
  if (!std::exchange(slot.is_used, true)) used.push_back(tile);
}

void Drawing::clear(Layer layer) {
  for (const Point tile : sheet(layer).used) {
    put(layer, tile, "");
    sheet(layer).slots[tile].is_used = false;
  }
  sheet(layer).used.clear();
}

void Drawing::add_changes(std::int64_t moves, std::vector<Stroke>& strokes) const {
  for (const Layer layer : all_layers) {
    const auto& [slots, touched, used] = sheets_[static_cast<std::size_t>(layer)];
    for (const Point tile : touched) {
      if (slots[tile].now != slots[tile].recorded) strokes.push_back({moves, tile, layer, slots[tile].now});
    }
  }
}

void Drawing::record(std::int64_t moves) {
  constexpr std::int64_t free_strokes = 10'000;
  if (std::ssize(strokes_) > free_strokes + tiles_.area() + moves) return;
  add_changes(moves, strokes_);
  for (auto& [slots, touched, used] : sheets_) {
    for (const Point tile : touched) {
      slots[tile].recorded = slots[tile].now;
      slots[tile].is_touched = false;
    }
    touched.clear();
  }
}

std::vector<Stroke> Drawing::strokes(std::int64_t moves) const {
  std::vector<Stroke> all = strokes_;
  add_changes(moves, all);
  return all;
}

}  // namespace maze::micromouse
