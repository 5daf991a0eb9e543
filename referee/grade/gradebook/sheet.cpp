#include "referee/grade/gradebook/sheet.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <utility>

#include "referee/io/files.hpp"
#include "referee/io/text.hpp"

namespace maze {

Sheet::Sheet(std::string_view text, char separator) : delimiter(separator), lines{{1, {}}} {
  const std::size_t first = text.size() - without_bom(text).size();
  Field field{"", first, first};
  const auto end_field = [&](std::size_t at) {
    boost::trim(field.text);
    field.end = at;
    lines.back().fields.push_back(std::exchange(field, {"", at + 1, at + 1}));
  };

  bool is_quoted = false;
  int number = 1;
  for (std::size_t i = first; i < text.size(); ++i) {
    const char c = text[i];
    const char next = i + 1 < text.size() ? text[i + 1] : '\0';
    if (c == '\n' || (c == '\r' && next != '\n')) ++number;
    if (c == '"' && is_quoted && next == '"') {
      field.text += text[++i];
    } else if (c == '"' && (is_quoted || field.text.empty() || field.text == " ")) {
      is_quoted = !is_quoted;
    } else if (is_quoted || (c != delimiter && c != '\n' && c != '\r')) {
      field.text += c;
    } else {
      end_field(i);
      if (c == '\r' && next == '\n') {
        field.begin = ++i + 1;
        ++number;
      }
      if (c != delimiter) lines.push_back({number, {}});
    }
  }
  end_field(text.size());
  has_unclosed_quote = is_quoted;
}

std::optional<std::size_t> Sheet::Line::column_named(std::initializer_list<std::string_view> names) const {
  for (std::size_t column = 0; column < fields.size(); ++column) {
    if (std::ranges::any_of(names,
                            [&](std::string_view name) { return boost::iequals(fields[column].text, name); }))
      return column;
  }
  return std::nullopt;
}

void Sheet::Line::refuse(const std::string& cause) const {
  throw std::runtime_error("line " + std::to_string(number) + ": " + cause);
}

Sheet read_sheet(std::string_view text, const std::function<bool(const Sheet::Line&)>& is_header,
                 std::string_view header_wanted) {
  constexpr std::ptrdiff_t deepest = 50;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    Sheet sheet(text, delimiter);
    const auto end = sheet.lines.begin() + std::min(std::ssize(sheet.lines), deepest);
    const auto header = std::find_if(sheet.lines.begin(), end, is_header);
    if (header == end) continue;
    if (sheet.has_unclosed_quote) sheet.lines.back().refuse("a quote is never closed");
    sheet.lines.erase(sheet.lines.begin(), header);
    return sheet;
  }
  if (text.starts_with("PK")) throw std::runtime_error("it is a workbook; save it as CSV");
  throw std::runtime_error(text.empty() ? "it is empty"
                                        : "it has no header with " + std::string(header_wanted));
}

std::string readable_cell(std::string_view cell) {
  std::string text(cell);
  if (valid_utf8(text) == text) return text;
  text.clear();
  return icu::UnicodeString(cell.data(), static_cast<int>(cell.size()), "windows-1252").toUTF8String(text);
}

}  // namespace maze
