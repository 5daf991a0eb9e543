#include "referee/grade/sheet.hpp"

#include <boost/algorithm/string/trim.hpp>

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
  if (is_quoted) unclosed_quote_line = lines.back().number;
}

}  // namespace maze
