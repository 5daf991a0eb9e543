#include "referee/io/text.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace maze {

std::string from_wide_text(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<int>(bytes.size());
  const char* signature = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
  const std::string_view encoding = signature == nullptr ? "" : signature;
  if (!encoding.starts_with("UTF-16") && !encoding.starts_with("UTF-32")) return std::string(bytes);
  std::string text;
  return icu::UnicodeString(bytes.data(), size, signature).toUTF8String(text);
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

std::vector<std::string_view> words_in(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  std::vector<std::string_view> words;
  for (auto begin = text.find_first_not_of(spaces); begin != std::string_view::npos;) {
    const auto end = text.find_first_of(spaces, begin);
    words.push_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(spaces, end);
  }
  return words;
}

}  // namespace maze
