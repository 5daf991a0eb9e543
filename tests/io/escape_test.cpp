#include "referee/io/escape.hpp"

#include "referee/program/words.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(Escaping, ForATerminal) {
  EXPECT_EQ(printable("é🍝\x1b]0;\a\xc2\x9b\xe2\x80\xae\xff\n"), R"(é🍝\x1b]0;\x07\u009b\u202e\xff\x0a)");
  EXPECT_EQ(excerpt(repeated("é", 101)), '`' + repeated("é", 100) + "...`");
}

TEST(Escaping, ForPagesAndSpreadsheets) {
  EXPECT_EQ(markup_text("<a b=\"&'\">"), "&#60;a b=&#34;&#38;&#39;&#34;&#62;");
  EXPECT_EQ(markdown_text("a|[b]"), R"(a\|\[b\])");
  EXPECT_EQ(csv_text(" =1+1"), "' =1+1");
  EXPECT_EQ(csv_text("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
  EXPECT_EQ(csv_text("Anne-Marie"), "Anne-Marie");
}

TEST(Escaping, ForAShellSplitsBackIntoTheSameWords) {
  for_all_sizes(1, 6, [](int count, int longest, Random& random) {
    Words words(count);
    for (std::string& word : words) {
      for (int left = random.below(longest); left > 0; --left)
        word += random.pick(std::string_view("a '\"\\$;*"));
    }
    return split_words(shell_command(words)) == words;
  });
}

}  // namespace
}  // namespace maze::test
