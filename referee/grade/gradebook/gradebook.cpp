#include "referee/grade/gradebook/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/predicate.hpp>
#include <span>

#include "referee/grade/gradebook/sheet.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

using Line = Sheet::Line;
using Column = std::optional<std::size_t>;

// Where the three kinds of export keep things: Canvas's gradebook, Moodle's grading worksheet and Moodle's
// gradebook, which has no participant numbers.
struct Header {
  explicit Header(const Line& header)
      : id(header.column_named({"ID", "Identifier"})),
        name(header.column_named({"Student", "Full name", "First name", "FirstName"})),
        surname(header.column_named({"Last name", "Surname", "LastName"})),
        maximum(header.column_named({"Maximum Grade"})),
        group(header.column_named({"Group"})),
        status(header.column_named({"Status"})) {}

  bool is_valid() const { return (id && (name || maximum)) || (name && surname); }

  Column id, name, surname, maximum, group, status;
};

// The title of a column that holds an assignment, without its decoration. Empty for any other.
std::string_view assignment_in(std::string_view title) {
  if (boost::iequals(title, "Grade")) return title;
  const auto bracket = title.rfind('(');
  if (bracket == std::string_view::npos || !title.ends_with(')')) return "";
  const std::string_view inside = title.substr(bracket + 1, title.size() - bracket - 2);
  // Moodle has "Assignment: Maze (Real)", a manual item such as "Maze (Real)", and totals.
  const bool is_assignment = inside == "Real" && !title.ends_with(" total (Real)");
  if (!is_assignment && (inside.empty() || inside.find_first_not_of("0123456789") != std::string_view::npos))
    return "";
  title = title.substr(0, title.find_last_not_of(' ', bracket - 1) + 1);
  consume(title, "Assignment: ");
  return title;
}

std::size_t choose_column(const Line& header, const std::string& wanted) {
  std::vector<std::size_t> candidates;
  std::vector<std::string> titles;
  for (std::size_t column = 0; column < header.fields.size(); ++column) {
    const std::string title = readable_cell(header[column]);
    const std::string_view assignment = assignment_in(title);
    if (!assignment.empty()) titles.push_back(excerpt(title));
    if (wanted.empty() ? !assignment.empty()
                       : boost::iequals(title, wanted) || boost::iequals(assignment, wanted))
      candidates.push_back(column);
  }
  if (candidates.size() == 1) return candidates.front();
  header.refuse(fmt::format("cannot tell which column to fill; name it with --column. Its assignments: {}",
                            titles.empty() ? "none" : fmt::to_string(fmt::join(titles, ", "))));
}

// The export's own maximum, which must agree with --points, or else that.
double read_points(const Line* line, std::size_t column, std::optional<double> given) {
  std::string digits(line != nullptr ? (*line)[column] : "");
  const auto mark = digits.find_last_of(".,");
  if (mark != std::string::npos) digits[mark] = '.';
  const std::optional<double> value = parse_number(digits, 0.01, 1e6);
  // 1,000 and 1.000 each mean two things.
  if (!value || (mark != std::string::npos && mark + 4 == digits.size())) {
    if (given) return *given;
    if (digits.empty())
      throw std::runtime_error("it does not say what the assignment is out of; give that with --points");
    line->refuse(
        fmt::format("the points possible, {}, are not a plain number above 0; give them with --points",
                    excerpt((*line)[column])));
  }
  if (given && given != value)
    line->refuse(fmt::format("the assignment is out of {}, but --points says {}", *value, *given));
  return *value;
}

// The number in "Participant 123", or in an id that a spreadsheet has turned into 1,234 or 1234.00.
std::string read_id(const Line& line, std::size_t column) {
  std::string id(line[column]);
  if (id.find("E+") != std::string::npos) {
    line.refuse(fmt::format("a spreadsheet has rounded the id {}; export the file again", excerpt(id)));
  }
  const auto mark = id.find_last_of(".,");
  if (mark != std::string::npos && id.size() - mark != 4) id.erase(mark);
  std::erase_if(id, [](char c) { return c < '0' || c > '9'; });
  return id.erase(0, std::min(id.find_first_not_of('0'), id.size() - 1));
}

// A worksheet says "Submitted for grading - 2 days late".
bool says_late(std::string_view status) { return boost::icontains(status, " late"); }

Gradebook::Row read_row(const Line& line, const Line& titles, std::size_t column, double points) {
  const Header header(titles);
  const auto text_in = [&](Column place) { return readable_cell(line[place.value_or(SIZE_MAX)]); };
  Gradebook::Row row{.name = text_in(header.name) + (header.surname ? ' ' + text_in(header.surname) : ""),
                     .id = header.id ? read_id(line, *header.id) : "",
                     .logins = {},
                     .group = text_in(header.group),
                     .is_late = says_late(text_in(header.status)),
                     .points = points,
                     .grade = line[column] == "-" ? "" : text_in(column)};
  for (const std::string_view title : {"SIS Login ID", "SIS User ID", "Username", "Email address"}) {
    const std::string login = text_in(titles.column_named({title}));
    if (!login.empty()) row.logins.push_back(login.substr(0, login.find('@')));
  }
  return row;
}

}  // namespace

Gradebook::Gradebook(std::string_view bytes, const std::string& wanted_column, std::optional<double> points)
    : text_(from_wide_text(bytes)) {
  const Sheet sheet = read_sheet(
      text_, [](const Line& line) { return Header(line).is_valid(); },
      "Canvas's Student and ID, Moodle's Identifier, or a First name and Last name");
  const Line& titles = sheet.lines.front();
  const Header header(titles);
  const std::size_t column = choose_column(titles, wanted_column);
  kind_ = titles.column_named({"Identifier"}) ? Kind::moodle_worksheet
          : header.id                         ? Kind::canvas
                                              : Kind::by_name;
  column_ = readable_cell(titles[column]);
  assignment_ = kind_ == Kind::moodle_worksheet ? "" : assignment_in(column_);
  tells_lateness_ = header.status.has_value();
  delimiter_ = sheet.delimiter;

  const auto has_maxima = [](const Line& line) { return line.column_named({"Points Possible"}).has_value(); };
  const auto maxima = std::ranges::find_if(sheet.lines, has_maxima);
  for (const Line& line : std::span(sheet.lines).subspan(1)) {
    if (has_maxima(line) ||
        (header.id ? read_id(line, *header.id).empty() : line[header.name.value()].empty()))
      continue;
    const Line* scale_line = header.maximum ? &line : maxima != sheet.lines.end() ? &*maxima : nullptr;
    const std::size_t scale_column = header.maximum.value_or(column);
    const std::string_view scale = scale_line != nullptr ? (*scale_line)[scale_column] : "";
    has_decimal_comma_ = contains(scale, ",") || (delimiter_ == ';' && !contains(scale, "."));
    rows_.push_back(read_row(line, titles, column, read_points(scale_line, scale_column, points)));

    const bool is_short = line.fields.size() <= column;
    const Sheet::Field& cell = is_short ? line.fields.back() : line.fields[column];
    cells_.push_back({is_short ? cell.end : cell.begin, cell.end,
                      std::string(is_short ? column + 1 - line.fields.size() : 0, delimiter_)});
  }
}

std::string Gradebook::text_with(const std::map<std::size_t, std::string>& points) const {
  std::string text;
  std::size_t copied = 0;
  for (auto [row, digits] : points) {
    const Cell& cell = cells_.at(row);
    if (has_decimal_comma_) std::ranges::replace(digits, '.', ',');
    text += text_.substr(copied, cell.begin - copied) + cell.padding;
    text += digits.find(delimiter_) == std::string::npos ? digits : '"' + digits + '"';
    copied = cell.end;
  }
  return text + text_.substr(copied);
}

}  // namespace maze
