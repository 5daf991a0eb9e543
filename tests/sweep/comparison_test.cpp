#include "referee/sweep/tally.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(Scores, GivingUpImprovesNone) {
  Tally tally({"honest", "quitter"}, 3, 10, ScoreRule{"points"});
  const auto add = [&](std::size_t index, std::size_t bot, Verdict verdict, double points) {
    tally.add(
        index, bot,
        {.verdict = verdict, .message = "", .metrics = {.figures = {{"points", points}}}, .stderr_text = ""},
        "host");
  };
  for (const std::size_t index : {0, 1, 2}) add(index, 0, Verdict::solved, index == 2 ? -80 : 100);
  add(0, 1, Verdict::solved, 130);
  add(1, 1, Verdict::unfinished, 10);
  add(2, 1, Verdict::unfinished, -6);
  const BotSummary quitter = tally.summaries().back();
  EXPECT_EQ(quitter.mean_score, (130 + 10 - 80) / 3);
  const ScoreComparison& score = quitter.score.value();
  EXPECT_EQ(std::tuple(score.wins, score.ties, score.losses), std::tuple(1, 0, 2));
  EXPECT_DOUBLE_EQ(score.difference().value().estimate, -20);
  EXPECT_THAT(score.worst(), ElementsAre(1, 2));
}

class Comparing : public InFolder {
 protected:
  Comparing() {
    put("old.py", example("rover_frontier.py"));
    put("new.py",
        "import builtins\nsay = print\nbuiltins.print = lambda line, **more: say('LRLR' + line, **more)\n" +
            example("rover_frontier.py"));
  }
};

TEST_F(Comparing, TheWorstMazesCanBeRepeated) {
  const Json json = referee_json(
      {"time", "rover", "old.py", "new.py", "--count", "6", "--size", "6x4", "--results", "r.jsonl"});
  const Json& score = json["bots"][1]["score"];
  EXPECT_EQ(score["losses"], 6);
  EXPECT_EQ(score["worst"].size(), 5);
  EXPECT_EQ(referee_json({"report", "r.jsonl"})["bots"][1]["score"], score);
  const Json again = shell(score["worst"][0]["repeat"].get<std::string>() + " --json").json();
  for (const std::string& line : lines_of(get("r.jsonl"))) {
    const Json record = Json::parse(line);
    if (record["bot"] == 1 && record["case"] == score["worst"][0]["case"]) {
      EXPECT_EQ(again["points"], record["points"]);
    }
  }
}

TEST_F(Comparing, ABaselineFailsOnlyAWorseBotAndCanBeExtended) {
  const Words make{"time", "rover", "old.py", "--size", "6x4", "--results", "old.jsonl", "--count"};
  for (const char* count : {"4", "10"}) {
    Words words = make;
    words.emplace_back(count);
    referee(words);
  }
  EXPECT_EQ(lines_of(get("old.jsonl")).size(), 10);
  EXPECT_EQ(referee({"time", "rover", "old.py", "--baseline", "old.jsonl"}).status, 0);
  EXPECT_EQ(referee({"time", "rover", "new.py", "--baseline", "old.jsonl", "--junit", "j.xml"}).status, 1);
  EXPECT_THAT(get("j.xml"), HasSubstr("<failure message=\"scores measurably worse"));
  expect_refusal({"time", "rover", "new.py", "--baseline", "old.jsonl", "--size", "7x7"}, "other mazes");
}

}  // namespace
}  // namespace maze::test
