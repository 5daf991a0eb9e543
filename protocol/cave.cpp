#include "protocol/cave.hpp"

#include <algorithm>

#include "protocol/text.hpp"
#include "protocol/treasure_hunt.hpp"

namespace maze::cave {
namespace {

constexpr std::array<std::string_view, 4> words{"up", "right", "down", "left"};

// What may stand on a tile, by whether its row and its column are odd.
struct Symbols {
  char wall;
  char floor;
  std::string_view expected;
};

constexpr std::array<std::array<Symbols, 2>, 2> symbols{{
    {{{'+', '+', "`+` at a corner"}, {'-', ' ', "`-` or a space"}}},
    {{{'|', ' ', "`|` or a space"}, {'.', '.', "one of `.` `s` `x` `$` in a cell"}}},
}};

// The symbols of a row that is all wall, and of one that is all floor, so that rows are handled whole.
struct RowPattern {
  std::string walls;
  std::string floors;

  RowPattern(int y, int width) {
    for (int x = 0; x < width; ++x) {
      walls += symbols[y % 2][x % 2].wall;
      floors += symbols[y % 2][x % 2].floor;
    }
  }
};

// Returns whether every character was plain wall or floor.
bool read_plain_row(std::string_view text, const RowPattern& pattern, std::span<Ground> tiles) {
  const std::string_view walls = pattern.walls;
  const std::string_view floors = pattern.floors;
  std::uint8_t stray = 0;
  for (std::size_t x = 0; x < tiles.size(); ++x) {
    const char c = text[x];
    const auto is_floor = static_cast<std::uint8_t>(c == floors[x]);
    stray |= (is_floor | static_cast<std::uint8_t>(c == walls[x])) ^ 1U;
    tiles[x] = Ground(is_floor & static_cast<std::uint8_t>(c != '+'));
  }
  return stray == 0;
}

struct ContentReader {
  Landmark start{"start (s)"};
  Landmark exit{"exit (x)"};
  std::vector<Point> treasures;

  // Checks each character of a row, and notes what its cells hold.
  void read(const Row& row, int y) {
    for (int x = 0; x < std::ssize(row.text); ++x) {
      const char c = lower_case(row.text[x]);
      const Symbols& allowed = symbols[y % 2][x % 2];
      if (c == allowed.wall || c == allowed.floor) continue;
      if (!is_cell({x, y}) || (c != 's' && c != 'x' && c != '$')) {
        refuse_character(row, x, row.text.substr(x), allowed.expected);
      }
      if (c == 's') start.found({x, y}, row);
      if (c == 'x') exit.found({x, y}, row);
      if (c == '$') treasures.push_back({x, y});
      if (treasures.size() > max_treasures) {
        throw FormatError(row.line, "a cave holds at most " + std::to_string(max_treasures) + " treasures");
      }
    }
  }
};

// Rows as plain ASCII. Those that had a selector after a tile are kept in `storage`.
std::string_view without_selectors(std::string_view text, std::string& storage) {
  if (text.find(emoji_selector) == std::string_view::npos) return text;
  while (!text.empty()) {
    if (consume(text, emoji_selector)) continue;
    storage += text.front();
    text.remove_prefix(1);
  }
  return storage;
}

}  // namespace

std::string_view word(Direction direction) { return words[ordinal(direction)]; }

std::optional<Direction> parse_word(std::string_view line) {
  for (const Direction way : all_directions) {
    if (std::ranges::equal(line, word(way), {}, lower_case)) return way;
  }
  return std::nullopt;
}

std::string format(const Route& route) {
  std::string text;
  for (const Direction way : route) text.append(word(way)) += '\n';
  return text;
}

std::string format(Claim claim) {
  return std::to_string(claim.steps) + ' ' + std::to_string(claim.treasures);
}

std::optional<Claim> parse_claim(std::string_view line) {
  const auto steps = parse_number<std::int64_t>(take_word(line));
  const auto treasures = parse_number<std::int64_t>(take_word(line));
  if (!steps || !treasures || !take_word(line).empty()) return std::nullopt;
  return Claim{*steps, *treasures};
}

LayoutFile parse(std::string_view text) {
  std::string storage;
  const std::vector<Row> rows = maze_rows(without_selectors(text, storage));
  ContentReader content;
  content.read(rows.front(), 0);
  const Size size{static_cast<int>(rows.front().text.size()), static_cast<int>(rows.size())};
  require_size(rows.front(), cells_in(size), 1, max_side, "cells");
  if (size.width % 2 == 0) throw FormatError(rows.front().line, "the top border must end with `+`");

  const std::array patterns{RowPattern(0, size.width), RowPattern(1, size.width)};
  Grid grid(size, Ground::wall);
  for (int y = 0; y < size.height; ++y) {
    require_width(rows[y], static_cast<int>(rows[y].text.size()), size.width);
    if (!read_plain_row(rows[y].text, patterns[y % 2], grid.row(y))) content.read(rows[y], y);
  }
  if (size.height % 2 == 0)
    throw FormatError(rows.back().line, "the bottom border is missing after this row");

  Layout layout{std::move(grid), content.start.point(rows), content.exit.point(rows), content.treasures};
  for (const Point at : layout.treasures) layout.grid[at] = Ground::floor;
  layout.grid[layout.start] = layout.grid[layout.exit] = Ground::floor;
  return {std::move(layout), rows};
}

std::string format(const Layout& layout) {
  const Grid& grid = layout.grid;
  const std::array patterns{RowPattern(0, grid.width()), RowPattern(1, grid.width())};
  const std::size_t line_length = grid.width() + 1;
  std::string text;
  reserve_in_huge_pages(text, line_length * grid.height());
  text.assign(line_length * grid.height(), '\n');
  for (int y = 0; y < grid.height(); ++y) {
    const auto tiles = grid.row(y);
    const std::string_view walls = patterns[y % 2].walls;
    const std::string_view floors = patterns[y % 2].floors;
    char* const line = &text[y * line_length];
    for (std::size_t x = 0; x < tiles.size(); ++x) {
      line[x] = static_cast<char>(walls[x] + static_cast<char>(tiles[x]) * (floors[x] - walls[x]));
    }
  }
  const auto put = [&](Point at, char symbol) { text[at.y * line_length + at.x] = symbol; };
  for (const Point at : layout.treasures) put(at, '$');
  put(layout.start, 's');
  put(layout.exit, 'x');
  return text;
}

}  // namespace maze::cave
