#include "referee/contest/names.hpp"

#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uniset.h>

#include <utility>

#include "referee/contest/refusal.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

icu::UnicodeSet characters(const char* pattern) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeSet set(icu::UnicodeString::fromUTF8(pattern), status);
  require_success(status);
  return set;
}

template <typename Keep>
std::string utf8_of(const icu::UnicodeString& text, Keep keep) {
  icu::UnicodeString kept;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) keep(text.char32At(at), kept);
  std::string bytes;
  return kept.trim().toUTF8String(bytes);
}

}  // namespace

std::string tidy_name(std::string_view typed) {
  static const icu::UnicodeSet spaces = characters("[:White_Space:]");
  // Not all invisible ones, since joiners and selectors are part of emoji.
  static const icu::UnicodeSet dropped = characters("[[:Cc:][:Bidi_Control:]\\uFEFF]");
  const std::string name =
      utf8_of(icu::UnicodeString::fromUTF8(typed), [](UChar32 c, icu::UnicodeString& kept) {
        if (spaces.contains(c) == 0 && dropped.contains(c) == 0) kept.append(c);
        if (spaces.contains(c) != 0 && kept.endsWith(u" ", 1) == 0) kept.append(u' ');
      });
  if (name_key(name).empty()) throw Refusal(400, "Please give a name.");
  if (std::cmp_greater(icu::UnicodeString::fromUTF8(name).countChar32(), max_name_characters))
    throw Refusal(400,
                  fmt::format("That name is too long: the limit is {} characters.", max_name_characters));
  return printable(name);
}

std::string name_key(std::string_view name) {
  // The last is the blank braille pattern.
  static const icu::UnicodeSet unseen = characters("[[:White_Space:][:Cc:][:Cf:]\\u2800]");
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
  require_success(status);
  return utf8_of(folding->normalize(icu::UnicodeString::fromUTF8(name), status),
                 [](UChar32 c, icu::UnicodeString& kept) {
                   if (unseen.contains(c) == 0) kept.append(c);
                 });
}

}  // namespace maze
