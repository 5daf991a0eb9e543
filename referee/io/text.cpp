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
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

}  // namespace maze
