#include "tests/fuzz/parsers.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(FuzzCorpus, BreaksNoParser) {
  for (const auto& target : fuzz_targets()) {
    for (const auto& file : fs::directory_iterator(source_path("tests/fuzz/corpus") / target.first)) {
      EXPECT_EQ(error_of([&] { target.second(slurp(file)); }), "nothing was thrown") << file;
    }
  }
}

}  // namespace
}  // namespace maze::test
