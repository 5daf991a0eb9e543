// What the maze files of all games have in common.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mazes/grid.hpp"

namespace maze {

class FormatError : public std::runtime_error {
 public:
  FormatError(int line, const std::string& cause)
      : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

struct Row {
  std::string_view text;
  int line;  // In the file, from one.
};

inline constexpr std::string_view emoji_selector = "\uFE0F";

// Every line, without BOM, line end, indentation or trailing spaces. Refuses an empty or UTF-16 file.
std::vector<Row> file_lines(std::string_view text);

// The same without the blank lines around the maze.
std::vector<Row> maze_rows(std::string_view text);

// Refuses the character at the front of `rest`, which stands in `column` (from zero) of `row`.
[[noreturn]] void refuse_character(const Row& row, int column, std::string_view rest,
                                   std::string_view expected);

void require_width(const Row& row, int width, int first_width);
void require_size(const Row& first, Size size, int least, int most, std::string_view unit);
void require_closed_border(const Grid& grid, const std::vector<Row>& rows);

// A thing that a maze has exactly once.
class Landmark {
 public:
  explicit Landmark(std::string_view name) : name_(name) {}

  void found(Point at, const Row& row);
  Point point(const std::vector<Row>& rows) const;

 private:
  std::string name_;
  std::optional<Point> point_;
  int line_ = 0;
};

// Where a maze's parts are in its file, for faults that only a search finds.
struct LayoutFile {
  Layout layout;
  std::vector<int> line_of_row;

  LayoutFile(Layout parsed, const std::vector<Row>& rows);
  [[noreturn]] void refuse(Point at, const std::string& cause) const;
};

}  // namespace maze
