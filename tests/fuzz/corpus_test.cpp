#include "tests/fuzz/parsers.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

// A file's name says whether it is to be refused.
TEST(FuzzCorpus, IsAcceptedOrRefusedAsItsNamesSay) {
  for (const auto& [name, parse] : fuzz_targets()) {
    int accepted = 0;
    for (const auto& file : fs::directory_iterator(source_path("tests/fuzz/corpus") / name)) {
      const bool is_accepted = parse(slurp(file));
      EXPECT_NE(is_accepted, file.path().filename().native().starts_with("refused-")) << file;
      accepted += is_accepted ? 1 : 0;
    }
    EXPECT_GT(accepted, 0) << name;
  }
}

}  // namespace
}  // namespace maze::test
