#include "protocol/spaghetti.hpp"

#include <cstring>

#include "protocol/text.hpp"

namespace maze::spaghetti {
namespace {

constexpr std::array<std::string_view, 4> arrows{"⬆️", "➡️", "⬇️", "⬅️"};

// Wall and floor are three bytes each and differ by one in the last, just as Ground's values do.
constexpr std::size_t plain_bytes = 3;
static_assert(wall_tile.size() == plain_bytes && floor_tile.back() == wall_tile.back() + 1);

// Reads the walls and floors at the front of `text`, a block at a time, and returns how many.
std::size_t read_plain_tiles(std::string_view text, std::span<Ground> tiles) {
  constexpr std::size_t block = 16;
  constexpr auto walls = std::string_view("⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛⬛");
  std::size_t count = 0;
  for (; count + block <= tiles.size() && text.size() >= walls.size(); count += block) {
    std::array<std::uint8_t, walls.size()> excess{};
    std::uint8_t stray = 0;
    for (std::size_t i = 0; i < walls.size(); ++i) {
      excess[i] = static_cast<std::uint8_t>(text[i] - walls[i]);
      stray |= excess[i] & (walls[i] == wall_tile.back() ? 0xFEU : 0xFFU);
    }
    if (stray != 0) break;
    for (std::size_t i = 0; i < block; ++i) tiles[count + i] = Ground(excess[plain_bytes * i + 2]);
    text.remove_prefix(walls.size());
  }
  return count;
}

// A captured frame has tabs where a file has line ends.
std::vector<Row> split_at_tabs(const std::vector<Row>& lines) {
  std::vector<Row> rows;
  for (Row line : lines) {
    do {
      rows.push_back({trimmed(take_until(line.text, '\t')), line.line});
    } while (!line.text.empty() && rows.size() <= max_side);
  }
  return rows;
}

struct RowReader {
  Landmark start{"start (🍝)"};
  Landmark exit{"exit (😮)"};

  // Fills as much of `tiles` as the row has, and returns the row's width.
  int read(const Row& row, int y, std::span<Ground> tiles) {
    std::string_view rest = row.text;
    int x = 0;
    for (const auto room = static_cast<int>(tiles.size()); !rest.empty(); ++x) {
      const std::size_t plain = x < room ? read_plain_tiles(rest, tiles.subspan(x)) : 0;
      x += static_cast<int>(plain);
      rest.remove_prefix(plain * plain_bytes);
      if (plain > 0) consume(rest, emoji_selector);
      if (rest.empty()) break;
      const Ground ground = read_tile(rest, {x, y}, row);
      if (x < room) tiles[x] = ground;
      consume(rest, emoji_selector);
    }
    return x;
  }

  Ground read_tile(std::string_view& rest, Point at, const Row& row) {
    if (consume(rest, wall_tile)) return Ground::wall;
    if (consume(rest, player_tile)) {
      start.found(at, row);
    } else if (consume(rest, exit_tile)) {
      exit.found(at, row);
    } else if (!consume(rest, floor_tile) && !consume(rest, sauce_tile)) {
      refuse_character(row, at.x, rest, "one of ⬛ ⬜ 🍝 😮");
    }
    return Ground::floor;
  }
};

}  // namespace

std::string_view arrow(Direction direction) { return arrows[ordinal(direction)]; }

std::optional<Direction> parse_arrow(std::string_view line) {
  constexpr std::size_t arrow_bytes = 3;
  if (line.ends_with(emoji_selector)) line.remove_suffix(emoji_selector.size());
  if (line.size() != arrow_bytes) return std::nullopt;
  for (const Direction way : all_directions) {
    if (std::memcmp(line.data(), arrow(way).data(), arrow_bytes) == 0) return way;
  }
  return std::nullopt;
}

LayoutFile parse(std::string_view text) {
  const std::vector<Row> rows = split_at_tabs(maze_rows(text));
  const Size size{RowReader().read(rows.front(), 0, {}), static_cast<int>(rows.size())};
  require_size(rows.front(), size, 3, max_side, "tiles");

  Grid grid(size, Ground::wall);
  RowReader reader;
  for (int y = 0; y < size.height; ++y)
    require_width(rows[y], reader.read(rows[y], y, grid.row(y)), size.width);
  return {{std::move(grid), reader.start.point(rows), reader.exit.point(rows), {}}, rows};
}

void append_row(std::string& text, const Layout& layout, int y) {
  const auto tiles = layout.grid.row(y);
  const std::size_t begin = text.size();
  // Each tile is stored as four bytes, and the next one overwrites the spare.
  constexpr std::array<std::array<char, 4>, 2> spelling{{{"⬛"}, {"⬜"}}};
  text.resize(begin + plain_bytes * tiles.size() + 1);
  char* end = &text[begin];
#pragma GCC unroll 8
  for (const Ground ground : tiles) {
    std::memcpy(end, spelling[static_cast<std::size_t>(ground)].data(), 4);
    end += plain_bytes;
  }
  text.pop_back();

  std::array marks{std::pair{layout.start, player_tile}, std::pair{layout.exit, exit_tile}};
  if (layout.start.x < layout.exit.x) std::swap(marks[0], marks[1]);  // A wider tile shifts those after it.
  for (const auto& [at, tile] : marks) {
    if (at.y == y) text.replace(begin + plain_bytes * at.x, plain_bytes, tile);
  }
}

std::string format(const Layout& layout) {
  std::string text;
  reserve_in_huge_pages(text, plain_bytes * (layout.grid.values().size() + layout.grid.height()));
  for (int y = 0; y < layout.grid.height(); ++y) {
    append_row(text, layout, y);
    text += '\n';
  }
  return text;
}

}  // namespace maze::spaghetti
