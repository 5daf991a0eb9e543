#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace maze {

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

// Removes `prefix` from the front of `text` if it is there.
constexpr bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Removes and returns the text before the first `separator`, or all of it.
constexpr std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(piece.size() + (piece.size() < text.size() ? 1 : 0));
  return piece;
}

// Removes and returns the next word. It is empty only at the end of the text.
constexpr std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && !is_blank(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\uFEFF";
  return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

// Nothing unless the whole text is a number that fits.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  const std::optional<Number> number = parse_number<Number>(text);
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

// The word that follows `label` in text such as "Pss:  12 kB".
template <typename Number>
std::optional<Number> number_after(std::string_view label, std::string_view text) {
  const auto label_at = text.find(label);
  if (label_at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(label_at + label.size());
  return parse_number<Number>(take_word(text));
}

// Joins bytes that arrive cut anywhere into whole lines.
class LineSplitter {
 public:
  // Calls `on_line` with each line that `bytes` completes, until it returns false.
  template <typename OnLine>
  void add(std::string_view bytes, OnLine on_line) {
    for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
      const std::string_view line = bytes.substr(0, end);
      const bool wants_more = on_line(unfinished_.empty() ? line : unfinished_.append(line));
      unfinished_.clear();
      if (!wants_more) return;
      bytes.remove_prefix(end + 1);
    }
    unfinished_.append(bytes);
  }

  std::string_view unfinished() const { return unfinished_; }

 private:
  std::string unfinished_;
};

}  // namespace maze
