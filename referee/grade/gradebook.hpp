#pragma once

#include <optional>
#include <span>

#include "referee/grade/mark.hpp"

namespace maze {

inline constexpr std::size_t max_gradebook_bytes = 16 * mebibyte;

// An export from Canvas or Moodle, with one column to fill.
class Gradebook {
 public:
  // Throws std::runtime_error, naming the cause, for a file that is neither or leaves the column in doubt.
  Gradebook(std::string_view bytes, const std::string& wanted_column);

  struct Filled {
    std::string text;
    std::vector<std::string> without_row;         // Submissions.
    std::vector<std::string> without_submission;  // Rows, which stay as they were.
    std::vector<std::string> earlier_marks;       // What became of each cell that held another grade.
  };

  const std::string& column() const { return column_; }
  Filled fill(std::span<const Graded> all) const;

 private:
  struct Student {
    std::string name;
    std::string id;                   // Empty where the export has none, and the name must do.
    std::vector<std::string> logins;  // What a file that is not named by the course site may be called.
    double full_marks;
    std::size_t cell_begin;
    std::size_t cell_end;
    std::string padding;  // Delimiters that a short row lacks.
    std::string earlier_mark;
  };

  std::string mark_for(const Student& student, double grade) const;

  std::string text_;
  std::string column_;
  char delimiter_ = ',';
  bool has_decimal_comma_ = false;
  std::vector<Student> students_;
};

}  // namespace maze
