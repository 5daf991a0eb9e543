#include "referee/grade/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "referee/grade/gradebook/sheet.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

std::optional<double> read_grade(const Sheet::Line& line, std::string_view cell) {
  if (cell.empty()) return std::nullopt;
  std::string digits(trimmed(cell.ends_with('%') ? cell.substr(0, cell.size() - 1) : cell));
  std::ranges::replace(digits, ',', '.');
  if (const auto grade = parse_number(digits, 0.0, 100.0)) return grade;
  line.refuse(fmt::format("the grade {} must be a number from 0 to 100", excerpt(cell)));
}

// A spreadsheet may keep the apostrophe with which grades.csv guards an id that looks like a formula.
std::string read_id(std::string_view cell) {
  const bool is_guarded = cell.starts_with('\'') && cell.find_first_of("=+-@") == 1;
  return readable_cell(cell.substr(is_guarded ? 1 : 0));
}

}  // namespace

std::map<std::string, Override> parse_overrides(std::string_view bytes) {
  const std::string text = from_wide_text(bytes);
  if (trimmed(without_bom(text)).empty()) return {};
  const auto is_header = [](const Sheet::Line& line) {
    return line.column_named({"id"}) && line.column_named({"main", "grade", "note"});
  };
  const Sheet sheet = read_sheet(text, is_header, "id,main,grade,note");
  const Sheet::Line& header = sheet.lines.front();
  // Another column is the instructor's own, unless it may be one of ours misspelt.
  const bool has_all =
      header.column_named({"main"}) && header.column_named({"grade"}) && header.column_named({"note"});
  for (const Sheet::Field& title : header.fields) {
    const Sheet::Line alone{header.number, {title}};
    if (!has_all && !title.text.empty() && !alone.column_named({"id", "name", "main", "grade", "note"}))
      header.refuse(
          fmt::format("the column {} is none of id, name, main, grade and note", excerpt(title.text)));
  }

  std::map<std::string, Override> overrides;
  for (const Sheet::Line& line : std::span(sheet.lines).subspan(1)) {
    const auto cell = [&](std::string_view title) {
      return line[header.column_named({title}).value_or(SIZE_MAX)];
    };
    for (std::size_t column = 0; column < line.fields.size(); ++column) {
      if (header[column].empty() && !line[column].empty())
        line.refuse("it has more cells than the header; put quotes around text with a comma");
    }
    const Override row{readable_cell(cell("main")), read_grade(line, cell("grade")),
                       printable(readable_cell(cell("note")))};
    if (row.main_file.empty() && !row.grade && row.note.empty()) continue;
    if (cell("id").empty()) line.refuse("it has no id");
    if (!overrides.emplace(read_id(cell("id")), row).second)
      line.refuse(excerpt(cell("id")) + " has a row already");
  }
  return overrides;
}

}  // namespace maze
