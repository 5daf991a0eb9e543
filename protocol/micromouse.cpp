#include "protocol/micromouse.hpp"

#include "mazes/search.hpp"
#include "protocol/maze_file.hpp"
#include "protocol/text.hpp"

namespace maze::micromouse {
namespace {

constexpr int columns_a_cell = 4;

// A post may be any character, so columns are not bytes.
std::vector<std::string_view> characters_of(const Row& row) {
  constexpr std::size_t far_too_long = 100'000;
  if (row.text.size() > far_too_long) throw FormatError(row.line, "this row is far longer than any maze's");
  std::vector<std::string_view> characters;
  for (const char& byte : row.text) {
    const bool continues = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U && !characters.empty();
    if (!continues) characters.emplace_back(&byte, 0);
    characters.back() = {characters.back().data(), characters.back().size() + 1};
  }
  return characters;
}

// ASCII, or one of Unicode's lines and blocks. Others may be spaces in disguise.
bool is_visible(std::string_view character) {
  return (character >= "!" && character <= "~") || (character >= "─" && character <= "▟");
}

// What is drawn for one tile: a wall's mark, a cell's letter, or a space.
char symbol_of(Point tile, const Row& row, const std::vector<std::string_view>& characters) {
  const int middle = 2 * tile.x;
  const int reach = tile.x % 2;
  char symbol = ' ';
  for (int column = middle - reach; column <= middle + reach; ++column) {
    const std::string_view character = characters[column];
    if (character == " ") continue;
    const char found = lower_case(character.front());
    if (is_cell(tile) && (symbol != ' ' || (found != 's' && found != 'g')))
      refuse_character(row, column, character, "one G, one S or spaces in a cell");
    if (!is_cell(tile) && (!is_visible(character) || characters[middle] == " "))
      refuse_character(row, column, character, "a whole wall, as in --- or |, or spaces");
    symbol = found;
  }
  return symbol;
}

Course parse_drawing(const std::vector<Row>& rows) {
  const auto columns = static_cast<int>(characters_of(rows.front()).size());
  for (const Row& row : rows) require_width(row, static_cast<int>(characters_of(row).size()), columns);
  if (columns % columns_a_cell != 1 || rows.size() % 2 == 0)
    throw FormatError(rows.front().line,
                      "this is no micromouse maze: each cell takes four columns and two "
                      "rows, as in +---+, and the border one more of each");
  const Size cells{columns / columns_a_cell, static_cast<int>(rows.size()) / 2};
  require_size(rows.front(), cells, min_side, max_side, "cells");

  Course course{empty_grid(cells), {}};
  for (int y = 0; y < course.grid.height(); ++y) {
    const std::vector<std::string_view> characters = characters_of(rows[y]);
    for (Point tile{0, y}; tile.x < course.grid.width(); ++tile.x) {
      if (is_post(tile)) continue;
      const char symbol = symbol_of(tile, rows[y], characters);
      const bool is_border = tile.x % (2 * cells.width) == 0 || y % (2 * cells.height) == 0;
      if (is_border && symbol == ' ')
        throw FormatError(rows[y].line,
                          "there is a hole in the border, in column " + std::to_string(2 * tile.x + 1));
      if (is_side(tile) && symbol != ' ') course.grid[tile] = Ground::wall;
      if (is_cell(tile) && symbol == 'g') course.goal.push_back(tile);
      if (is_cell(tile) && symbol == 's' && tile != start_of(course.grid.size()))
        throw FormatError(rows[y].line, "the S must be at the bottom left, where a mouse always starts");
    }
  }
  return course;
}

struct ListedCell {
  Point cell;
  std::array<bool, 4> has_wall;  // By Direction.
  int line;

  [[noreturn]] void refuse(const std::string& cause) const {
    throw FormatError(line, "cell (" + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ") " + cause);
  }
};

ListedCell parse_listed_cell(Row row) {
  const auto refuse = [&] {
    throw FormatError(row.line, "expected X Y N E S W, with X and Y below " + std::to_string(max_side) +
                                    ", and 0 or 1 for each wall");
  };
  const auto take_number = [&](int most) {
    const std::optional<int> number = parse_number(take_word(row.text), 0, most);
    if (!number) refuse();
    return number.value();
  };
  ListedCell listed{{take_number(max_side - 1), take_number(max_side - 1)}, {}, row.line};
  for (bool& has_wall : listed.has_wall) has_wall = take_number(1) == 1;
  if (!row.text.empty()) refuse();
  return listed;
}

Course parse_list(const std::vector<Row>& rows) {
  std::vector<ListedCell> list;
  Size cells;
  for (const Row& row : rows) {
    if (row.text.empty()) continue;
    const Point cell = list.emplace_back(parse_listed_cell(row)).cell;
    cells = {std::max(cells.width, cell.x + 1), std::max(cells.height, cell.y + 1)};
  }
  require_size(rows.front(), cells, min_side, max_side, "cells");

  Grid grid = empty_grid(cells);
  Board<int> line_of(grid.size(), 0);  // The last to speak of each tile.
  for (const ListedCell& listed : list) {
    const Point tile = tile_of(listed.cell, grid.size());
    if (line_of[tile] != 0) listed.refuse("is also on line " + std::to_string(line_of[tile]));
    line_of[tile] = listed.line;
    for (const Direction way : all_directions) {
      const Point side = step(tile, way);
      const Ground ground = listed.has_wall[ordinal(way)] ? Ground::wall : Ground::floor;
      if (ground != grid[side] && line_of[side] != 0)
        listed.refuse("disagrees with line " + std::to_string(line_of[side]) +
                      " about the wall between them");
      if (ground == Ground::floor && grid[side] == Ground::wall) listed.refuse("has a hole in the border");
      grid[side] = ground;
      line_of[side] = listed.line;
    }
  }
  for (const Point tile : grid.points_where(is_cell)) {
    if (line_of[tile] == 0)
      ListedCell{coordinates_of(tile, grid.size()), {}, rows.back().line}.refuse("is missing");
  }
  return {grid, {}};
}

}  // namespace

Grid empty_grid(Size cells) {
  Grid grid(tiles_for(cells), Ground::wall);
  for (int y = 1; y < grid.height() - 1; ++y) {
    for (int x = 1; x < grid.width() - 1; ++x) grid[{x, y}] = is_post({x, y}) ? Ground::wall : Ground::floor;
  }
  return grid;
}

Course parse(std::string_view text) {
  const std::vector<Row> rows = maze_rows(text);
  std::string_view first_row = rows.front().text;
  const bool is_list = parse_number<int>(take_word(first_row)).has_value();
  Course course = is_list ? parse_list(rows) : parse_drawing(rows);
  const bool is_marked = !course.goal.empty();
  if (!is_marked) course.goal = centre_of(course.grid.size());

  const Distances distances = distances_from(course.grid, start_of(course.grid.size()));
  if (std::ranges::any_of(course.goal, [&](Point cell) { return distances[cell] != unreachable; }))
    return course;
  throw FormatError(rows[is_list ? 0 : course.goal.front().y].line,
                    is_marked ? "the goal cannot be reached from the start"
                              : "the centre cannot be reached from the start, and no G marks another goal");
}

std::string format(const Course& course) {
  const Grid& grid = course.grid;
  Board<char> letters(grid.size(), ' ');
  letters[start_of(grid.size())] = 'S';
  for (const Point cell : course.goal) letters[cell] = 'G';

  std::string text;
  for (int y = 0; y < grid.height(); ++y) {
    for (Point tile{0, y}; tile.x < grid.width(); ++tile.x) {
      const bool is_wall = grid[tile] == Ground::wall;
      if (tile.x % 2 == 0) {
        text += is_post(tile) ? '+' : is_wall ? '|' : ' ';
      } else {
        text += is_wall ? "---" : std::string{' ', letters[tile], ' '};
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace maze::micromouse
