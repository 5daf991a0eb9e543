// Drives the games of tiny_referee.cpp through the commands, none of which knows them.
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

class AddedGame : public InFolder {
 protected:
  AddedGame() {
    put("good.py", "print('hop\\n' * 2 * int(input()))");
    put("tired.py", "print('hop\\n' * min(7, 2 * int(input())))");
  }

  Ended tiny(const std::string& arguments) const {
    return shell(MAZE_BIN "/../extras/tiny-referee " + arguments);
  }
};

TEST_F(AddedGame, HasItsParametersAsOptionsWithHelpAndCompletion) {
  EXPECT_EQ(tiny("generate hop --length 12").out, "12\n");
  EXPECT_THAT(tiny("generate hop --length 100").err, HasSubstr("--length takes 1 to 99"));
  EXPECT_THAT(tiny("match bare --length 1").err, HasSubstr("--length does not apply to bare"));
  EXPECT_THAT(tiny("match --help").out,
              AllOf(HasSubstr("In hop. Cells to hop: 1 to 99"), Not(HasSubstr("--size"))));
  EXPECT_THAT(tiny("manual bash").out, HasSubstr("--cost --length"));
}

TEST_F(AddedGame, PlaysAMatchThatReplaysUnderItsRules) {
  const std::string out = tiny("match hop tired.py --length 5 --cost 0.5 --replay r.json").out;
  EXPECT_THAT(
      out, AllOf(HasSubstr("|1 3 5 7↖. . F|"), HasSubstr("effort: 3.5"), HasSubstr("--cost 0.5 --length 5")));
  const Json replayed = tiny("replay r.json --json --html r.html --gif r.gif").json();
  EXPECT_EQ(replayed["agrees"], true);
  EXPECT_EQ(replayed["effort"], 3.5);
  EXPECT_THAT(get("r.html"),
              AllOf(HasSubstr("effort 3.5"), HasSubstr(R"("heading":7)"), HasSubstr(R"("label":"7")")));
  EXPECT_THAT(get("r.gif"), testing::StartsWith("GIF89a"));
  put("cheaper.json", replaced(get("r.json"), "\"0.5\"", "\"0.1\""));
  EXPECT_THAT(tiny("replay cheaper.json").err, HasSubstr("disagree"));
}

TEST_F(AddedGame, IsFuzzedTimedAndGraded) {
  EXPECT_EQ(slurp(tiny("fuzz hop tired.py --seed 1 --json").json()["failures"][0]["maze"].get<std::string>()),
            "4\n");
  EXPECT_EQ(
      tiny("time hop good.py --length 3 --count 4 --results r.jsonl --json").json()["bots"][0]["mean_effort"],
      1.5);
  EXPECT_EQ(tiny("report r.jsonl --json").json()["bots"][0]["mean_effort"], 1.5);
  EXPECT_EQ(tiny("grade hop good.py --gradescope g.json --count 5 --json").json()["submissions"][0]["grade"],
            100);
}

TEST_F(AddedGame, NeedsNoGeneratorBoardOrPlayByHand) {
  put("mazes/short/a.txt", "1");
  put("mazes/long/b.txt", "9");
  EXPECT_EQ(tiny("time bare tired.py --mazes mazes --json").json()["bots"][0]["solved"], 1);
  EXPECT_EQ(tiny("match bare good.py --maze mazes/long/b.txt --html r.html").status, 0);
  EXPECT_THAT(get("r.html"), AllOf(HasSubstr("arrived"), Not(HasSubstr("<canvas"))));
  for (const char* command : {"generate bare", "match bare good.py", "fuzz bare good.py"})
    EXPECT_THAT(tiny(command).err, HasSubstr("cannot generate")) << command;
  EXPECT_THAT(tiny("play bare").err, HasSubstr("cannot be played by hand"));
}

}  // namespace
}  // namespace maze::test
