// From bytes to text, and from text to numbers.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

constexpr std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\uFEFF";
  return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

// Converts UTF-16 or UTF-32 that has a BOM to UTF-8, BOM included. Any other bytes stay as they are.
std::string from_wide_text(std::string_view bytes);

// Bytes that are not UTF-8 become U+FFFD.
std::string valid_utf8(std::string_view bytes);

// Nothing unless the whole text is a number that fits.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

// The word that follows `label` in text such as "Pss:  12 kB".
template <typename Number>
std::optional<Number> number_after(std::string_view label, std::string_view text) {
  const auto label_at = text.find(label);
  if (label_at == std::string_view::npos) return std::nullopt;
  const auto begin = text.find_first_not_of(" \t", label_at + label.size());
  if (begin == std::string_view::npos) return std::nullopt;
  return parse_number<Number>(text.substr(begin, text.find_first_of(" \n", begin) - begin));
}

// Split at white space.
std::vector<std::string_view> words_in(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace maze
