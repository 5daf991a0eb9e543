#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/io/files.hpp"

namespace maze {

inline constexpr std::size_t max_gradebook_bytes = 16 * mebibyte;

// An export from a course site, with one column to fill.
class Gradebook {
 public:
  // Only the first two have ids, each in its own site's numbers.
  enum class Kind : std::uint8_t { canvas, moodle_worksheet, by_name };

  struct Row {
    std::string name;
    std::string id;
    std::vector<std::string> logins;  // What a file that is not named by the course site may be called.
    std::string group;
    bool is_late;
    double points;      // For a grade of 100.
    std::string grade;  // As it stands in the export, or empty.
  };

  // Throws std::runtime_error, naming the cause, for another file or where the column or its scale is in
  // doubt.
  Gradebook(std::string_view bytes, const std::string& wanted_column, std::optional<double> points);

  Kind kind() const { return kind_; }
  const std::string& column() const { return column_; }
  // The column's title without its decoration. A worksheet has none.
  const std::string& assignment() const { return assignment_; }
  bool tells_lateness() const { return tells_lateness_; }
  const std::vector<Row>& rows() const { return rows_; }

  // The export with these points in the column, by row.
  std::string text_with(const std::map<std::size_t, std::string>& points) const;

 private:
  struct Cell {
    std::size_t begin;
    std::size_t end;
    std::string padding;  // Delimiters that a short row lacks.
  };

  std::string text_;
  Kind kind_;
  std::string column_;
  std::string assignment_;
  bool tells_lateness_;
  char delimiter_;
  bool has_decimal_comma_ = false;
  std::vector<Row> rows_;
  std::vector<Cell> cells_;
};

}  // namespace maze
