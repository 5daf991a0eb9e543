#include "referee/io/escape.hpp"

#include <fmt/format.h>
#include <nettle/base64.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

namespace maze {
namespace {

namespace utf = boost::locale::utf;

bool is_unsafe(utf::code_point c) {
  const bool is_control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return is_control || reorders || c == 0xFEFF || c == 0xFFFE || c == 0xFFFF;
}

std::string spell_out(std::string_view text, std::string_view kept_controls, std::size_t most_characters) {
  std::string result;
  for (; !text.empty() && most_characters > 0; --most_characters) {
    const char* next = text.data();
    const utf::code_point c = utf::utf_traits<char>::decode(next, text.data() + text.size());
    const bool is_valid = c != utf::illegal && c != utf::incomplete;
    const std::size_t length = is_valid ? next - text.data() : 1;
    if (is_valid && (!is_unsafe(c) || kept_controls.find(text.front()) != std::string_view::npos)) {
      result += text.substr(0, length);
    } else if (length == 1) {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    } else {
      result += fmt::format("\\u{:04x}", c);
    }
    text.remove_prefix(length);
  }
  return text.empty() ? result : result + "...";
}

template <typename Replace>
std::string replace_each(std::string_view text, std::string_view special, Replace replacement) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) == std::string_view::npos) {
      result += c;
    } else {
      result += replacement(c);
    }
  }
  return result;
}

}  // namespace

std::string printable(std::string_view text) { return spell_out(text, "", text.size()); }
std::string printable_lines(std::string_view text) { return spell_out(text, "\n\t", text.size()); }
std::string excerpt(std::string_view text) { return '`' + spell_out(text, "", 100) + '`'; }

std::string markup_text(std::string_view text) {
  return replace_each(printable_lines(text), "&<>\"'", [](char c) { return fmt::format("&#{};", int{c}); });
}

std::string markdown_text(std::string_view text) {
  return replace_each(printable(text), "\\`*_[]<>|&~!$", [](char c) { return std::string{'\\', c}; });
}

std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  const auto first = field.find_first_not_of(' ');
  if (first != std::string::npos && field.find_first_of("=+-@") == first) field.insert(0, "'");
  if (field.find_first_of(",;\"") == std::string::npos) return field;
  return '"' + replace_each(field, "\"", [](char) { return "\"\""; }) + '"';
}

std::string base64(std::string_view bytes) {
  std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  return text;
}

std::string shell_command(std::span<const std::string> words) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || std::string_view("-_./=:,+@").find(c) < 9;
  };
  std::string command;
  for (const std::string& word : words) {
    if (!command.empty()) command += ' ';
    const bool is_bare = !word.empty() && std::ranges::all_of(word, is_plain);
    command += is_bare ? word : '\'' + replace_each(word, "'", [](char) { return "'\\''"; }) + '\'';
  }
  return printable(command);
}

}  // namespace maze
