#include "referee/sweep/plan.hpp"

#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(HardSeries, MixesTheGroupsAndLeavesOutSamplesWhereAParameterIsSet) {
  const auto groups_with = [](const std::map<std::string, std::string>& parameters) {
    const Game& game = game_named("spaghetti");
    const Plan plan{{&game, game.parse_parameters(parameters), {}}, true, 1, 9};
    std::string initials;
    for (std::size_t index = 0; index < plan.count; ++index) initials += plan.group(index).front();
    return initials;
  };
  EXPECT_EQ(groups_with({}), "soshhohho");
  EXPECT_EQ(groups_with({{"size", "9x9"}}), "ohhohhohh");
}

class OwnMazes : public InFolder {
 protected:
  OwnMazes() {
    put("mazes/small/a.txt", "+-+-+\n|s .|\n+-+ +\n|. x|\n+ +-+\n");
    put("mazes/small/b.txt", "+-+-+\n|s .|\n+ + +\n|. x|\n+-+-+\n");
    put("mazes/large/c.txt", sample("cave.txt"));
    put("mazes/README.md", "Our mazes");
    put("bot.py", "print('right\\ndown')");
  }
};

TEST_F(OwnMazes, ArePlayedByNameWhileOtherFilesAreNamedAndSkipped) {
  const Ended timed = referee({"time", "cave", "bot.py", "--mazes", "mazes", "--results", "r.jsonl"});
  EXPECT_THAT(timed.err,
              AllOf(HasSubstr("skipping mazes/README.md"), HasSubstr("skipping mazes/small/a.txt, line 5")));
  EXPECT_THAT(timed.out, AllOf(HasSubstr("2 mazes, from mazes"), HasSubstr("as in large/c.txt")));
  EXPECT_THAT(get("r.jsonl"), HasSubstr(R"("maze":"small/b.txt")"));
  EXPECT_THAT(referee({"fuzz", "cave", "bot.py", "--mazes", "mazes"}).out, HasSubstr("first on large/c.txt"));
  expect_refusal({"time", "rover", "bot.py", "--mazes", "mazes"}, "no maze for rover");
  expect_refusal({"time", "cave", "bot.py", "--mazes", "mazes", "--size", "3x3"}, "cannot go with --mazes");
}

TEST_F(OwnMazes, AreListedOneByOneOnRequest) {
  const Ended timed = referee({"time", "cave", "bot.py", "maze-bot cave", "--mazes", "mazes", "--each",
                               "--results", "r.jsonl", "--csv", "t.csv"});
  EXPECT_THAT(timed.out, testing::ContainsRegex("small/b.txt +maze-bot cave +solved +[0-9.]+ +1.00\n"));
  EXPECT_THAT(lines_of(get("t.csv")), testing::SizeIs(5));
  const Json each = referee_json({"report", "r.jsonl", "--each"})["each"];
  ASSERT_EQ(each.size(), 4);
  EXPECT_EQ(each[0]["maze"], "large/c.txt");
  EXPECT_NE(each[0]["verdict"], "solved");
  EXPECT_EQ(each[1]["credit"], 1);
}

TEST_F(OwnMazes, AreResumedHoweverTheyAreSavedButNotOnceChanged) {
  const Words command{"time", "cave", "bot.py", "--mazes", "mazes", "--results", "r.jsonl"};
  referee(command);
  put("mazes/large/c.txt", replaced(sample("cave.txt"), "\n", "\r\n"));
  EXPECT_THAT(referee(command).err, HasSubstr("resuming from 2"));
  put("mazes/large/c.txt", get("mazes/small/b.txt"));
  expect_refusal(command, "its --mazes differ");
}

TEST_F(OwnMazes, StayHiddenFromTheBot) {
  python_bot("open('mazes/large/c.txt'); cave()");
  EXPECT_EQ(referee_json({"time", "cave", ".", "--mazes", "mazes"})["bots"][0]["failures"]["crash"], 2);
}

}  // namespace
}  // namespace maze::test
