#include "referee/compare/comparison.hpp"

#include <sstream>

#include "referee/io/text.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

std::string judged(const Words& flags, std::string_view answer, std::string_view output) {
  const auto difference = Comparison(flags).find_difference(answer, output);
  return difference ? difference->explain() : "same";
}

TEST(Comparison, AgreesWithSplittingBothTexts) {
  for_all_sizes(0, 5, [](int first_length, int second_length, Random& random) {
    const auto text_of = [&](int length) {
      std::string text;
      while (std::ssize(text) < length) text += random.pick(std::string_view("aA \n"));
      return text;
    };
    const auto words_of = [](const std::string& text) {
      std::istringstream stream(text);
      return Words(std::istream_iterator<std::string>(stream), {});
    };
    const std::string first = text_of(first_length);
    const std::string second = random.chance(0.3) ? first : text_of(second_length);
    return (judged({}, first, second) == "same") ==
               (words_of(replaced(first, "A", "a")) == words_of(replaced(second, "A", "a"))) &&
           (judged({"case_sensitive"}, first, second) == "same") == (words_of(first) == words_of(second)) &&
           (judged({"case_sensitive", "space_change_sensitive"}, first, second) == "same") ==
               (first == second || (!first.empty() && !first.ends_with('\n') && first + '\n' == second));
  });
}

TEST(Comparison, TakesNumbersWithinEitherTolerance) {
  EXPECT_EQ(judged({"float_tolerance", "1e-3"}, "0.0314 1000 ok", "+3.14e-2 1000.9 OK"), "same");
  EXPECT_NE(judged({"float_absolute_tolerance", "1e-3"}, "1000", "1000.9"), "same");
  EXPECT_NE(judged({"float_relative_tolerance", "1e-3"}, "0", "0.0001"), "same");
  EXPECT_NE(judged({"float_tolerance", "1"}, "1", "nan"), "same");
  EXPECT_NE(judged({}, "1", "1.0"), "same");
  EXPECT_THAT(error_of([] { judged({"float_tolerance"}, "", ""); }), HasSubstr("needs a number"));
}

TEST(Comparison, ShowsTheLinesThatDiffer) {
  EXPECT_EQ(judged({}, "a\nb c\n", "\na\nb d\n"),
            "the output differs on line 3\nexpected:     `b c`\ngot:          `b d`");
  EXPECT_THAT(judged({}, "a\nb\n", "a\n"), HasSubstr("got:          the end of the output"));
  EXPECT_THAT(judged({}, "a\n", "a\nb"), HasSubstr("expected:     the end of the output"));
  EXPECT_EQ(judged({"space_change_sensitive"}, "3\n", "3"),
            "the output differs on line 1, which has no line end\nexpected:     `3`\ngot:          `3`");
  EXPECT_THAT(judged({}, "Name:\nHello\n", "Name:Hello\n"), HasSubstr("after the prompt"));
  EXPECT_THAT(judged({}, repeated("0 ", 5000) + "17", repeated("0 ", 5000) + "18"),
              AllOf(HasSubstr("0 17`"), HasSubstr("0 18`")));
}

}  // namespace
}  // namespace maze::test
