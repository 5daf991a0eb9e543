#include "referee/compare/difference.hpp"

#include <fmt/format.h>

#include "protocol/text.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

// Of a long line, the part with the difference.
std::string quote(const std::optional<Difference::Line>& line) {
  constexpr std::size_t most_before = 70;
  constexpr std::size_t context = 30;
  if (!line) return "the end of the output";
  if (line->column <= most_before) return excerpt(line->text.substr(0, 200));
  std::size_t start = line->column - context;
  while (start < line->column && (static_cast<unsigned char>(line->text[start]) & 0xC0U) == 0x80U) ++start;
  return "..." + excerpt(line->text.substr(start, 200));
}

}  // namespace

std::string Difference::explain() const {
  const bool runs_on = expected && got && expected->text.substr(0, expected->column).ends_with(':') &&
                       got->column > 0 && got->column < got->text.size() &&
                       got->text[got->column - 1] == ':' && !is_blank(got->text[got->column]);
  return fmt::format("the output differs {}\nexpected:     {}\ngot:          {}{}", place, quote(expected),
                     quote(got), runs_on ? "\nPrint a space or a line end after the prompt." : "");
}

}  // namespace maze
