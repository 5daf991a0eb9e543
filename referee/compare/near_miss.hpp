#pragma once

#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace maze {

// Tells whether a program's output is the expected one but for slips of wording.
//
// Case, punctuation, spacing, "a", "the" and "or" are ignored, and so is a misspelling of up to two letters.
// Each line may also have one word changed, added or left out, and a few words may come before the first line
// or after the last. None of that goes for numbers and key words, which show how the program behaves.
class NearMiss {
 public:
  // The words that count, in the form in which they are compared.
  static std::vector<std::string> words_of(std::string_view text);

  // `key_words` are in that form.
  NearMiss(std::span<const std::string> expected_lines, std::set<std::string> key_words);

  std::size_t expected_words() const;

  // Takes the output, cut anywhere.
  void add(std::string_view bytes);
  // Whether it is a near miss if it ends here, and whether it can still become one.
  bool is_complete() const;
  bool is_possible() const { return !places_.empty(); }

 private:
  // One way to read the words so far. Lines 0 and last are empty, and stand for before and after the text.
  struct Place {
    std::size_t line;
    std::size_t word;
    int spare_edits;

    bool operator<(const Place& other) const {
      return std::tie(line, word, spare_edits) < std::tie(other.line, other.word, other.spare_edits);
    }
  };

  bool is_key(const std::string& word) const;
  bool is_same_word(const std::string& expected, const std::string& word) const;
  Place start_of(std::size_t line) const;
  // Also adds the places that follow from it without reading a word.
  void reach(Place place, std::set<Place>& places) const;
  std::set<Place> after(const std::string& word) const;

  std::vector<std::vector<std::string>> lines_;
  std::set<std::string> key_words_;
  std::set<Place> places_;
  std::string unfinished_word_;
};

}  // namespace maze
