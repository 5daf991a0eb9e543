#include "referee/compare/near_miss.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "protocol/text.hpp"

namespace maze {
namespace {

constexpr int words_around_the_text = 12;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

// Adds a character to a word, which is letters or a signed number. Returns the word if that ends it.
std::string add_character(std::string& word, char c) {
  c = lower_case(c);
  if (c == '(' || c == ')') return "";  // As in (N)orth.
  const bool goes_on = !word.empty() && (is_letter(word.back()) ? is_letter(c) : is_digit(c));
  if (goes_on) {
    word += c;
    return "";
  }
  const bool begins_word = is_letter(c) || is_digit(c) || c == '-';
  std::string ended = std::exchange(word, std::string(begins_word ? 1 : 0, c));
  if (ended == "yes" || ended == "no") ended.resize(1);
  return ended == "-" || ended == "a" || ended == "the" || ended == "or" ? "" : ended;
}

std::size_t edit_distance(const std::string& first, const std::string& second) {
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : first) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t by_change = diagonal + (letter == second[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({by_change, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string> NearMiss::words_of(std::string_view text) {
  std::vector<std::string> words;
  std::string word;
  for (const char c : std::string(text) + '\n') {
    if (std::string ended = add_character(word, c); !ended.empty()) words.push_back(std::move(ended));
  }
  return words;
}

NearMiss::NearMiss(std::span<const std::string> expected_lines, std::set<std::string> key_words)
    : lines_(1), key_words_(std::move(key_words)) {
  for (const std::string& line : expected_lines) lines_.push_back(words_of(line));
  lines_.emplace_back();
  reach(start_of(0), places_);
}

std::size_t NearMiss::expected_words() const {
  std::size_t count = 0;
  for (const std::vector<std::string>& words : lines_) count += words.size();
  return count;
}

bool NearMiss::is_key(const std::string& word) const {
  return is_digit(word.back()) || key_words_.contains(word);
}

bool NearMiss::is_same_word(const std::string& expected, const std::string& word) const {
  constexpr std::size_t shortest_misspelt = 4;
  if (word == expected) return true;
  const bool may_be_misspelt =
      expected.size() >= shortest_misspelt && !is_digit(expected.back()) && !is_key(word);
  return may_be_misspelt && edit_distance(expected, word) <= 2;
}

NearMiss::Place NearMiss::start_of(std::size_t line) const {
  const bool is_around_the_text = line == 0 || line + 1 == lines_.size();
  return {line, 0, is_around_the_text ? words_around_the_text : 1};
}

void NearMiss::reach(Place place, std::set<Place>& places) const {
  if (!places.insert(place).second) return;
  const std::vector<std::string>& words = lines_[place.line];
  if (place.word == words.size()) {
    if (place.line + 1 < lines_.size()) reach(start_of(place.line + 1), places);
  } else if (place.spare_edits > 0 && !is_key(words[place.word])) {
    reach({place.line, place.word + 1, place.spare_edits - 1}, places);  // It was left out.
  }
}

std::set<NearMiss::Place> NearMiss::after(const std::string& word) const {
  if (word.empty()) return places_;
  std::set<Place> next;
  for (const auto& [line, at, spare_edits] : places_) {
    const std::string* expected = at < lines_[line].size() ? &lines_[line][at] : nullptr;
    if (expected != nullptr && is_same_word(*expected, word)) reach({line, at + 1, spare_edits}, next);
    if (spare_edits == 0 || is_key(word)) continue;
    reach({line, at, spare_edits - 1}, next);  // It was added.
    if (expected != nullptr && !is_key(*expected))
      reach({line, at + 1, spare_edits - 1}, next);  // Or changed.
  }
  return next;
}

void NearMiss::add(std::string_view bytes) {
  for (const char c : bytes) {
    if (const std::string ended = add_character(unfinished_word_, c); !ended.empty()) places_ = after(ended);
  }
}

bool NearMiss::is_complete() const {
  std::string last_word = unfinished_word_;
  const std::set<Place> places = after(add_character(last_word, '\n'));
  return !places.empty() && places.rbegin()->line + 1 == lines_.size();
}

}  // namespace maze
