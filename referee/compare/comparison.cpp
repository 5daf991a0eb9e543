#include "referee/compare/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/text.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

std::optional<double> finite_number(std::string_view word) {
  if (!word.starts_with("+-")) consume(word, "+");
  const std::optional<double> number = parse_number<double>(word);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

// A text, read a word at a time.
struct Reader {
  std::string_view text;
  std::string_view space{};  // Before the word.
  std::string_view word = text.substr(0, 0);

  void advance() {
    const char* const from = word.data() + word.size();
    std::string_view rest = text.substr(from - text.data());
    word = take_word(rest);
    space = {from, word.data()};
  }

  std::size_t offset_of(std::string_view part) const { return part.data() - text.data(); }

  std::optional<Difference::Line> line_at(std::size_t offset) const {
    if (offset == text.size() && word.empty()) return std::nullopt;
    const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    std::string_view rest = text.substr(start);
    return Difference::Line{take_until(rest, '\n'), offset - start};
  }
};

Difference difference_in(const Reader& answer, const Reader& output, std::string_view Reader::*part) {
  const std::size_t shared = std::ranges::mismatch(answer.*part, output.*part).in1 - (answer.*part).begin();
  const std::size_t offset = output.offset_of(output.*part) + shared;
  const auto line = std::ranges::count(output.text.substr(0, offset), '\n') + 1;
  const std::size_t answer_offset = answer.offset_of(answer.*part) + shared;
  const bool is_in_space = part == &Reader::space;
  const bool lacks_line_end = is_in_space && offset > 0 && offset == output.text.size() &&
                              !output.text.ends_with('\n') &&
                              answer.text.substr(answer_offset).starts_with('\n');
  if (lacks_line_end)
    return {fmt::format("on line {}, which has no line end", line), answer.line_at(answer_offset),
            output.line_at(offset - 1)};
  return {fmt::format("on line {}{}", line, is_in_space ? ", in its spaces or line ends" : ""),
          answer.line_at(answer_offset), output.line_at(offset)};
}

}  // namespace

Comparison::Comparison(std::span<const std::string> flags) {
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool sets_absolute = *flag == "float_absolute_tolerance" || *flag == "float_tolerance";
    const bool sets_relative = *flag == "float_relative_tolerance" || *flag == "float_tolerance";
    if (sets_absolute || sets_relative) {
      const std::optional<double> tolerance = flag + 1 == flags.end() ? std::nullopt : finite_number(flag[1]);
      if (tolerance.value_or(-1) < 0)
        throw std::invalid_argument(*flag + " needs a number after it, such as 1e-6");
      if (sets_absolute) absolute_tolerance_ = tolerance;
      if (sets_relative) relative_tolerance_ = tolerance;
      ++flag;
    } else if (*flag == "case_sensitive") {
      is_case_sensitive_ = true;
    } else if (*flag == "space_change_sensitive") {
      is_space_sensitive_ = true;
    } else {
      throw std::invalid_argument("the default validator has no flag " + excerpt(*flag));
    }
  }
}

bool Comparison::accepts(std::string_view expected, std::string_view word) const {
  if (word == expected) return true;
  const std::optional<double> wanted =
      absolute_tolerance_ || relative_tolerance_ ? finite_number(expected) : std::nullopt;
  if (!wanted) return !is_case_sensitive_ && std::ranges::equal(expected, word, {}, lower_case, lower_case);
  const std::optional<double> given = finite_number(word);
  const double tolerance =
      std::max(absolute_tolerance_.value_or(0), relative_tolerance_.value_or(0) * std::abs(*wanted));
  return given && std::abs(*given - *wanted) <= tolerance;
}

std::optional<Difference> Comparison::find_difference(std::string_view answer,
                                                      std::string_view output) const {
  Reader expected{answer};
  Reader got{output};
  do {
    expected.advance();
    got.advance();
    if (!accepts(expected.word, got.word)) return difference_in(expected, got, &Reader::word);
    // An answer may have been saved without its last line end.
    const bool adds_last_line_end = expected.word.empty() && !answer.empty() && !answer.ends_with('\n') &&
                                    got.space == std::string(expected.space) + '\n';
    if (is_space_sensitive_ && expected.space != got.space && !adds_last_line_end)
      return difference_in(expected, got, &Reader::space);
  } while (!expected.word.empty());
  return std::nullopt;
}

}  // namespace maze
