#include "referee/grade/attempt.hpp"
#include "referee/program/builder.hpp"
#include "referee/sweep/plan.hpp"
#include "referee/sweep/pool.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

class Gradescope : public InFolder {
 protected:
  Json results(const std::string& game, Words options = {}) const {
    options.insert(options.begin(), {"grade", game, "submission", "--gradescope", "results/results.json",
                                     "--count", "6", "--seed", "1"});
    referee(options);
    return Json::parse(get("results/results.json"));
  }
};

TEST_F(Gradescope, GetsAScoreAndATestForEachMaze) {
  python_bot("cave(lambda rows: shortest(rows) if len(shortest(rows)) != 50 else [])", "submission/robot.py");
  const Json json = results("cave", {"--points", "20", "--weights", "samples=1,ordinary=1,hard=2"});
  EXPECT_EQ(json["score"], 15);
  EXPECT_EQ(json["output_format"], "text");
  EXPECT_EQ(json["tests"].size(), 6);
  EXPECT_EQ(json["tests"][0]["score"], 0);
  EXPECT_EQ(json["tests"][0]["max_score"], 5);
}

TEST_F(Gradescope, ShowsOnlyMazesThatNobodyIsGradedOn) {
  put("mazes/secret.txt", "+-+-+-+\n|s . .|\n+-+-+ +\n|. . x|\n+-+-+-+\n");
  put("submission/robot.py", "import sys\nsys.exit('width %d' % len(input()))");
  const std::string text = results("cave", {"--mazes", "mazes"}).dump();
  EXPECT_THAT(text, AllOf(HasSubstr("width 41"), HasSubstr("match cave robot.py --maze maze.txt"),
                          Not(HasSubstr("width 7"))));
}

TEST_F(Gradescope, IsToldWhyWeFailed) {
  EXPECT_THAT(results("cave")["output"].get<std::string>(),
              AllOf(HasSubstr("not your grade"), HasSubstr("there is no folder")));
}

TEST_F(Gradescope, TimeoutsCannotOutlastTheBudget) {
  const Plan plan{.settings = {&game_named("cave")}, .count = 50};
  Supervisor supervisor;
  Builder builder({});
  run_parallel(supervisor, 1, 1, [&](Worker& worker, std::size_t /*index*/) {
    Attempt attempt(builder.prepare(worker, put("bot.py", "while True: pass")), "bot.py", plan.count);
    TimeBudget budget{.bot_time_s = 0.75};
    EXPECT_FALSE(attempt.play(worker, plan.all_mazes(), {.time_s = 0.3}, budget));
    EXPECT_LE(attempt.mark().played.size(), 2);
    return true;
  });
}

}  // namespace
}  // namespace maze::test
