#include "protocol/rover.hpp"

#include <algorithm>

#include "protocol/maze_file.hpp"
#include "protocol/text.hpp"

namespace maze::rover {
namespace {

using Spelling = std::array<std::string_view, 5>;  // By Terrain.
constexpr Spelling on_screen{"?", " ", "▓", "#", "*"};
constexpr Spelling in_file{"?", ".", "▓", "#", "*"};
constexpr std::string_view headings = "^>v<";

void append_cell(std::string& text, const Mars& mars, Point at, const Spelling& spelling) {
  const std::string_view symbol = at == mars.rover.position
                                      ? headings.substr(ordinal(mars.rover.heading), 1)
                                      : spelling[static_cast<std::size_t>(mars.map[at])];
  for (const char byte : symbol) text += byte;
}

// Reads the cells of map files and of screens, which differ only in spelling and separators.
class CellReader {
 public:
  explicit CellReader(const Spelling& spelling) : spelling_(spelling) {}

  Mars read(const std::vector<Row>& rows, std::string_view separator) {
    std::vector<Terrain> cells;
    int width = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
      int x = 0;
      for (std::string_view rest = rows[y].text; !rest.empty() && x <= max_side; ++x) {
        cells.push_back(read_cell(rest, {x, y}, rows[y]));
        consume(rest, emoji_selector);
        consume(rest, separator);
      }
      if (y == 0)
        require_size(rows[y], {width = x, static_cast<int>(rows.size())}, min_side, max_side, "cells");
      require_width(rows[y], x, width);
    }
    Mars mars{Map({width, static_cast<int>(rows.size())}, Terrain::empty), {rover_.point(rows), heading_}};
    std::ranges::copy(cells, mars.map.values().begin());
    return mars;
  }

 private:
  Terrain read_cell(std::string_view& rest, Point at, const Row& row) {
    const bool is_file = &spelling_ == &in_file;
    for (std::size_t terrain = is_file ? 1 : 0; terrain < spelling_.size(); ++terrain) {
      if (rest.front() == spelling_[terrain].front() && consume(rest, spelling_[terrain]))
        return Terrain(terrain);
    }
    if (consume(rest, "H") || consume(rest, "h")) return Terrain::hill;
    const auto heading = headings.find(lower_case(rest.front()));
    if (heading == std::string_view::npos) refuse_character(row, at.x, rest, "one of . ▓ H # * ^ > v <");
    rover_.found(at, row);
    heading_ = Direction(heading);
    rest.remove_prefix(1);
    return Terrain::empty;
  }

  const Spelling& spelling_;
  Landmark rover_{"rover (one of ^ > v <)"};
  Direction heading_ = Direction::up;
};

int counter_after(std::string_view text, std::string_view label) {
  if (const auto number = number_after<int>(label, text)) return *number;
  throw FormatError(1, "the screen has no `" + std::string(label) + "`");
}

}  // namespace

std::string draw_map(const Mars& mars) {
  const Size size = mars.map.size();
  std::string rule = "  +";
  std::string tens = "  ";
  std::string ones = "  ";
  for (int x = 1; x <= size.width; ++x) {
    rule += "-+";
    tens += {' ', x < 10 ? ' ' : static_cast<char>('0' + x / 10)};
    ones += {' ', static_cast<char>('0' + x % 10)};
  }
  rule += '\n';

  std::string text = "  --__--__ Mars Rover Mapper__--__--\n" + rule;
  for (int y = 0; y < size.height; ++y) {
    const int label = size.height - y;
    text += (label < 10 ? " " : "") + std::to_string(label) + '|';
    for (int x = 0; x < size.width; ++x) {
      append_cell(text, mars, {x, y}, on_screen);
      text += '|';
    }
    text += '\n';
    text += rule;
  }
  return std::move(text) + (size.width < 10 ? "" : tens) + '\n' + ones + '\n';
}

std::string draw_counters(Counters counters) {
  using std::to_string;
  return "Total Command Sequences = " + to_string(counters.lines) + " [S]\n" +
         "Total Commands = " + to_string(counters.commands) + " [C]\n" +
         "Total Golds = " + to_string(counters.golds) + " [G] out of " + to_string(counters.total_golds) +
         "\n" + "Total Score = [G] x 50 - [S] x 5 - [C] x 1 = " + to_string(counters.points()) + "\n";
}

std::string format_screen(const Screen& screen) {
  return draw_map(screen.seen) +
         "\nMission: Get all the golds!!, Do not get trapped!!\n"
         "L=Turn Left, R=Turn Right, M=Move, Q=Quit\n"
         "▓=Hill #=Trap *=Gold\n\n" +
         draw_counters(screen.counters) + "\nExample Sequence: MMLMMMRMMRMRMLLL\n";
}

Screen parse_screen(std::string_view text) {
  std::vector<Row> rows;
  for (Row row : file_lines(text)) {
    take_until(row.text, '|');
    if (!row.text.empty()) rows.push_back(row);
  }
  if (rows.empty()) throw FormatError(1, "the screen has no map");
  return {CellReader(on_screen).read(rows, "|"),
          {counter_after(text, "Sequences = "), counter_after(text, "Commands = "),
           counter_after(text, "Golds = "), counter_after(text, "out of ")}};
}

Mars parse(std::string_view text) {
  const std::vector<Row> rows = maze_rows(text);
  Mars mars = CellReader(in_file).read(rows, "");
  if (std::ranges::count(mars.map.values(), Terrain::gold) == 0) {
    throw FormatError(rows.back().line, "the map ends here and has no gold (*)");
  }
  Map beyond = mars.map;
  for (const Point at : region_around(mars.map, mars.rover.position, is_safe)) beyond[at] = Terrain::empty;
  const auto lost = beyond.points_where([&](Point at) { return beyond[at] == Terrain::gold; });
  if (!lost.empty()) {
    throw FormatError(rows[lost.front().y].line, "the gold in column " + std::to_string(lost.front().x + 1) +
                                                     " cannot be reached safely");
  }
  return mars;
}

std::string format(const Mars& mars) {
  std::string text;
  for (int y = 0; y < mars.map.height(); ++y) {
    for (int x = 0; x < mars.map.width(); ++x) append_cell(text, mars, {x, y}, in_file);
    text += '\n';
  }
  return text;
}

}  // namespace maze::rover
