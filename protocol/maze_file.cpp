#include "protocol/maze_file.hpp"

#include <algorithm>

#include "protocol/text.hpp"

namespace maze {

std::vector<Row> file_lines(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      text.substr(0, 64).find('\0') != std::string_view::npos) {
    throw FormatError(1, "the file is UTF-16 or not text; save it as UTF-8");
  }
  while (consume(text, "\uFEFF")) {
  }
  if (trimmed(text).empty()) throw FormatError(1, "the file is empty");

  constexpr int most_lines = 100'000;
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<Row> lines;
  for (int line = 1; !text.empty(); ++line) {
    if (line > most_lines) throw FormatError(line, "the file has far more lines than any maze");
    lines.push_back({trimmed(take_until(text, line_end)), line});
  }
  return lines;
}

std::vector<Row> maze_rows(std::string_view text) {
  std::vector<Row> rows = file_lines(text);
  const auto is_empty = [](const Row& row) { return row.text.empty(); };
  while (is_empty(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_empty));
  return rows;
}

void refuse_character(const Row& row, int column, std::string_view rest, std::string_view expected) {
  const auto continues = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
  std::size_t length = 1;
  while (length < std::min<std::size_t>(rest.size(), 4) && continues(rest[length])) ++length;
  throw FormatError(row.line, "`" + std::string(rest.substr(0, length)) + "` in column " +
                                  std::to_string(column + 1) + " is not part of a maze; expected " +
                                  std::string(expected));
}

void require_width(const Row& row, int width, int first_width) {
  if (width == 0) throw FormatError(row.line, "there is a blank line inside the maze");
  if (width == first_width) return;
  throw FormatError(row.line, "this row is " + std::to_string(width) + " wide but the first row is " +
                                  std::to_string(first_width) +
                                  "; rows must be equally long, with a closed border");
}

void require_size(const Row& first, Size size, int least, int most, std::string_view unit) {
  if (std::min(size.width, size.height) >= least && std::max(size.width, size.height) <= most) return;
  throw FormatError(first.line, "the maze is " + std::to_string(size.width) + "x" +
                                    std::to_string(size.height) + ", but the limits are " +
                                    std::to_string(least) + " to " + std::to_string(most) + " " +
                                    std::string(unit) + " a side");
}

void require_closed_border(const Grid& grid, const std::vector<Row>& rows) {
  for (int y = 0; y < grid.height(); ++y) {
    const int stride = y == 0 || y + 1 == grid.height() ? 1 : grid.width() - 1;
    for (int x = 0; x < grid.width(); x += stride) {
      if (grid[{x, y}] == Ground::wall) continue;
      throw FormatError(rows[y].line, "there is a hole in the border, in column " + std::to_string(x + 1));
    }
  }
}

void Landmark::found(Point at, const Row& row) {
  if (point_) {
    throw FormatError(row.line,
                      "there is a second " + name_ + "; the first is on line " + std::to_string(line_));
  }
  point_ = at;
  line_ = row.line;
}

Point Landmark::point(const std::vector<Row>& rows) const {
  if (!point_) throw FormatError(rows.back().line, "the maze ends here and has no " + name_);
  return *point_;
}

LayoutFile::LayoutFile(Layout parsed, const std::vector<Row>& rows) : layout(std::move(parsed)) {
  require_closed_border(layout.grid, rows);
  for (const Row& row : rows) line_of_row.push_back(row.line);
}

void LayoutFile::refuse(Point at, const std::string& cause) const {
  throw FormatError(line_of_row[at.y], cause);
}

}  // namespace maze
