#include "referee/grade/gradebook.hpp"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <boost/algorithm/string/predicate.hpp>
#include <set>

#include "referee/grade/sheet.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

using Line = Sheet::Line;
using Column = std::optional<std::size_t>;

// A name as people read it. Excel's plain CSV is in Windows-1252.
std::string readable(std::string_view name) {
  std::string text(name);
  if (valid_utf8(text) == text) return text;
  text.clear();
  return icu::UnicodeString(name.data(), static_cast<int>(name.size()), "windows-1252").toUTF8String(text);
}

Column column_named(const Line& header, std::initializer_list<std::string_view> names) {
  for (std::size_t column = 0; column < header.fields.size(); ++column) {
    if (std::ranges::any_of(names,
                            [&](std::string_view name) { return boost::iequals(header[column], name); }))
      return column;
  }
  return std::nullopt;
}

// Where the three kinds of export keep things: Canvas's gradebook, Moodle's grading worksheet and Moodle's
// gradebook, which has no participant numbers.
struct Header {
  explicit Header(const Line& header)
      : id(column_named(header, {"ID", "Identifier"})),
        name(column_named(header, {"Student", "Full name", "First name", "FirstName"})),
        surname(column_named(header, {"Last name", "Surname", "LastName"})),
        maximum(column_named(header, {"Maximum Grade"})) {}

  bool is_valid() const { return (id && (name || maximum)) || (name && surname); }

  Column id, name, surname, maximum;
};

// The title of a column that holds an assignment, without its decoration. Empty for any other.
std::string_view assignment_in(std::string_view title) {
  if (boost::iequals(title, "Grade")) return title;
  const auto bracket = title.rfind('(');
  if (bracket == std::string_view::npos || !title.ends_with(')')) return "";
  const std::string_view inside = title.substr(bracket + 1, title.size() - bracket - 2);
  const bool is_assignment = title.starts_with("Assignment: ") && inside == "Real";
  if (!is_assignment && (inside.empty() || inside.find_first_not_of("0123456789") != std::string_view::npos))
    return "";
  title = title.substr(0, title.find_last_not_of(' ', bracket - 1) + 1);
  return is_assignment ? title.substr(title.find(' ') + 1) : title;
}

std::size_t choose_column(const Line& header, std::span<const Line* const> students,
                          const std::string& wanted) {
  std::vector<std::size_t> candidates;
  std::vector<std::string> titles;
  for (std::size_t column = 0; column < header.fields.size(); ++column) {
    const std::string_view assignment = assignment_in(header[column]);
    if (!assignment.empty()) titles.push_back(excerpt(header[column]));
    if (wanted.empty() ? !assignment.empty()
                       : boost::iequals(header[column], wanted) || boost::iequals(assignment, wanted)) {
      candidates.push_back(column);
    }
  }
  if (candidates.size() > 1 && wanted.empty()) {
    std::erase_if(candidates, [&](std::size_t column) {
      return std::ranges::any_of(
          students, [&](const Line* row) { return !(*row)[column].empty() && (*row)[column] != "-"; });
    });
  }
  if (candidates.size() == 1) return candidates.front();
  throw std::runtime_error(
      fmt::format("line {}: cannot tell which column to fill; name it with --column. Its assignments: {}",
                  header.number, titles.empty() ? "none" : fmt::to_string(fmt::join(titles, ", "))));
}

double read_full_marks(const Line& line, std::size_t column) {
  std::string digits(line[column]);
  const auto mark = digits.find_last_of(".,");
  // 1,000 and 1.000 each mean two things.
  const bool is_ambiguous = mark != std::string::npos && mark + 4 == digits.size();
  if (mark != std::string::npos) digits[mark] = '.';
  if (const auto value = parse_number(digits, 0.01, 1e6); value && !is_ambiguous) return *value;
  throw std::runtime_error(
      fmt::format("line {}: the points possible, {}, must be a number such as 20 or 12.50", line.number,
                  excerpt(line[column])));
}

// The number in "Participant 123", or in an id that a spreadsheet has turned into 1,234 or 1234.00.
std::string read_id(const Line& line, std::size_t column) {
  std::string id(line[column]);
  if (id.find("E+") != std::string::npos) {
    throw std::runtime_error(fmt::format(
        "line {}: a spreadsheet has rounded the id {}; export the file again", line.number, excerpt(id)));
  }
  const auto mark = id.find_last_of(".,");
  if (mark != std::string::npos && id.size() - mark != 4) id.erase(mark);
  std::erase_if(id, [](char c) { return c < '0' || c > '9'; });
  return id.erase(0, std::min(id.find_first_not_of('0'), id.size() - 1));
}

std::pair<Sheet, std::size_t> find_header(std::string_view text) {
  constexpr std::size_t deepest = 50;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    Sheet sheet(text, delimiter);
    for (std::size_t row = 0; row < std::min(sheet.lines.size(), deepest); ++row) {
      if (!Header(sheet.lines[row]).is_valid()) continue;
      if (sheet.unclosed_quote_line == 0) return {std::move(sheet), row};
      throw std::runtime_error(fmt::format("line {}: a quote is never closed", sheet.unclosed_quote_line));
    }
  }
  if (text.starts_with("PK")) throw std::runtime_error("it is a workbook; save it as CSV");
  throw std::runtime_error(
      text.empty()
          ? "it is empty"
          : "it has no header with Canvas's Student and ID, or Moodle's Identifier and Maximum Grade");
}

}  // namespace

Gradebook::Gradebook(std::string_view bytes, const std::string& wanted_column)
    : text_(from_wide_text(bytes)) {
  const auto [sheet, header_row] = find_header(text_);
  const Line& titles = sheet.lines[header_row];
  const Header header(titles);
  const Line* points_possible = nullptr;
  std::vector<const Line*> rows;
  for (const Line& line : std::span(sheet.lines).subspan(header_row + 1)) {
    if (column_named(line, {"Points Possible"})) {
      points_possible = &line;
    } else if (header.id ? !read_id(line, *header.id).empty() : !line[header.name.value()].empty()) {
      rows.push_back(&line);
    }
  }
  if (header.id && !header.maximum && points_possible == nullptr) {
    throw std::runtime_error("it has no Points Possible row or Maximum Grade column to set the scale");
  }

  const std::size_t column = choose_column(titles, rows, wanted_column);
  column_ = titles[column];
  delimiter_ = sheet.delimiter;
  for (const Line* row : rows) {
    const Line* scale_line = header.maximum ? row : points_possible;
    const std::size_t scale_column = header.maximum.value_or(column);
    const std::string_view scale = scale_line != nullptr ? (*scale_line)[scale_column] : "";
    has_decimal_comma_ = scale.find(',') != std::string_view::npos ||
                         (delimiter_ == ';' && scale.find('.') == std::string_view::npos);
    const bool is_short = row->fields.size() <= column;
    const Sheet::Field& cell = is_short ? row->fields.back() : row->fields[column];
    Student student{.name = header.name ? readable((*row)[*header.name]) : "",
                    .id = header.id ? read_id(*row, *header.id) : "",
                    .logins = {},
                    .full_marks = scale_line != nullptr ? read_full_marks(*scale_line, scale_column) : 100,
                    .cell_begin = is_short ? cell.end : cell.begin,
                    .cell_end = cell.end,
                    .padding = std::string(is_short ? column + 1 - row->fields.size() : 0, delimiter_),
                    .earlier_mark = std::string((*row)[column] == "-" ? "" : (*row)[column])};
    if (header.surname) student.name += ' ' + readable((*row)[*header.surname]);
    for (const std::string_view title : {"SIS Login ID", "SIS User ID", "Username", "Email address"}) {
      const std::string_view login = (*row)[column_named(titles, {title}).value_or(SIZE_MAX)];
      if (!login.empty()) student.logins.emplace_back(login.substr(0, login.find('@')));
    }
    students_.push_back(std::move(student));
  }
}

std::string Gradebook::mark_for(const Student& student, double grade) const {
  std::string mark = grade_text(grade * student.full_marks / 100);
  if (has_decimal_comma_) std::ranges::replace(mark, '.', ',');
  return mark;
}

Gradebook::Filled Gradebook::fill(std::span<const Graded> all) const {
  std::multimap<std::string, const Graded*> by_id;
  std::multimap<std::string, const Graded*> by_name;
  std::multiset<std::string> names_in_book;
  std::set<std::string> ids_in_book;
  for (const Student& student : students_) {
    names_in_book.insert(student.name);
    ids_in_book.insert(student.id);
  }
  for (const Graded& graded : all) {
    by_id.emplace(graded.submission.id, &graded);
    by_name.emplace(graded.submission.name, &graded);
  }
  const auto find = [&](const Student& student) -> const Graded* {
    if (by_id.contains(student.id)) return by_id.find(student.id)->second;
    for (const std::string& login : student.logins) {
      const auto found = by_id.find(login);
      if (found != by_id.end() && found->second->submission.name == login && !ids_in_book.contains(login))
        return found->second;
    }
    const bool name_will_do =
        student.id.empty() && by_name.count(student.name) == 1 && names_in_book.count(student.name) == 1;
    return name_will_do ? by_name.find(student.name)->second : nullptr;
  };
  const auto label = [](const std::string& name, const std::string& id) {
    return printable(id.empty() || id == name ? name : fmt::format("{} ({})", name, id));
  };

  Filled filled;
  std::set<const Graded*> placed;
  std::size_t copied = 0;
  for (const Student& student : students_) {
    const Graded* graded = find(student);
    if (graded == nullptr) filled.without_submission.push_back(label(student.name, student.id));
    placed.insert(graded);
    if (graded == nullptr || !graded->error.empty()) continue;
    const std::string mark = mark_for(student, graded->mark.grade());
    // An excusal stands, and so does a mark given by hand for work that we could not run.
    const bool keeps =
        student.earlier_mark == "EX" ||
        (!student.earlier_mark.empty() && graded->mark.mazes > 0 && graded->mark.played.empty());
    if (!student.earlier_mark.empty() && student.earlier_mark != mark) {
      filled.earlier_marks.push_back(fmt::format("{}: {} {}", label(student.name, student.id),
                                                 printable(student.earlier_mark),
                                                 keeps ? "kept" : "now " + mark));
    }
    if (keeps) continue;
    filled.text += text_.substr(copied, student.cell_begin - copied) + student.padding;
    filled.text += mark.find(delimiter_) == std::string::npos ? mark : '"' + mark + '"';
    copied = student.cell_end;
  }
  filled.text += text_.substr(copied);
  for (const Graded& graded : all) {
    if (!placed.contains(&graded))
      filled.without_row.push_back(label(graded.submission.name, graded.submission.id));
  }
  return filled;
}

}  // namespace maze
