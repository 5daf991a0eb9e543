#include <cmath>
#include <sstream>

#include "referee/sweep/tally.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

Result timed(double seconds, Verdict verdict = Verdict::solved) {
  Result result;
  result.verdict = verdict;
  result.time_s = seconds;
  return result;
}

TEST(Statistics, TheIntervalIsStudents) {
  PairedRatio ratio;
  for (const double exponent : {1, 2, 3}) ratio.add(std::exp(exponent), 1);
  EXPECT_NEAR(std::log(ratio.result()->high), 2 + 4.302653 / std::sqrt(3), 1e-5);
}

TEST(Statistics, ABotAgainstItselfIsCalledDifferentOneTimeInTwenty) {
  Random random(1);
  const auto noisy = [&](double time) {
    return time * (1 + random.below(100) / 300.0) * (random.chance(0.05) ? 4 : 1);
  };
  int false_alarms = 0;
  int detections = 0;
  for (int sweep = 0; sweep < 4000; ++sweep) {
    PairedRatio same;
    PairedRatio slower;
    for (int maze = 0; maze < 30; ++maze) {
      const double time = random.between(1, 50);
      const double baseline = noisy(time);
      same.add(noisy(time), baseline);
      slower.add(noisy(1.5 * time), baseline);
    }
    false_alarms += same.result()->is_measurable() ? 1 : 0;
    detections += slower.result()->low > 1 ? 1 : 0;
  }
  EXPECT_LE(false_alarms, 200);
  EXPECT_GT(detections, 3800);
}

TEST(Statistics, FailuresNeverImproveATime) {
  Tally tally({"steady", "gives up"}, 5, 10, std::nullopt);
  for (int index = 0; index < 5; ++index) {
    tally.add(index, 0, timed(index + 1), "host");
    tally.add(index, 1, index < 3 ? timed(index + 1) : timed(0, Verdict::crash), "host");
  }
  const auto bots = tally.summaries();
  for (const double fraction : {0.0, 0.5, 0.75, 0.95, 1.0})
    EXPECT_GE(bots[1].time_s(fraction), bots[0].time_s(fraction)) << fraction;
  EXPECT_EQ(bots[1].time_s(1), 10);
  EXPECT_EQ(bots[1].solved, 3);
  EXPECT_EQ(bots[1].ratio->estimate, 1);
}

Words subtle_bots() {
  Words lines = lines_of(slurp(source_path("tests/bots/subtle.txt")));
  lines.erase(lines.begin());
  return lines;
}

class SubtleBot : public InFolder, public testing::WithParamInterface<std::string> {};

TEST_P(SubtleBot, IsFoundOutWithin100MatchesAndFailsOnTheSavedMaze) {
  std::istringstream line(GetParam());
  std::string name;
  std::string game;
  std::string expected;
  std::string code;
  std::getline(line >> name >> game >> expected >> std::ws, code);
  const Json report = referee_json({"fuzz", game, python_bot(code), "--seed", "1"});
  ASSERT_EQ(report["failures"].size(), 1);
  const Json& failure = report["failures"][0];
  const auto colon = expected.find(':');
  EXPECT_EQ(failure["verdict"], expected.substr(0, colon)) << failure["message"];
  if (colon != std::string::npos) {
    EXPECT_THAT(failure["message"].get<std::string>(), HasSubstr(expected.substr(colon + 1)));
  }
  EXPECT_EQ(shell(failure["repeat"].get<std::string>() + " --json").json()["verdict"], failure["verdict"]);
  EXPECT_EQ(referee_json({"replay", failure["replay"]})["verdict"], failure["verdict"]);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, SubtleBot, testing::ValuesIn(subtle_bots()),
                         [](const auto& bot) { return bot.param.substr(0, bot.param.find(' ')); });

class Sweep : public InFolder {
 protected:
  // Each match as "case verdict moves", in order of case.
  Words verdicts_in(const std::string& file) const {
    Words found;
    for (const std::string& line : lines_of(get(file))) {
      const Json record = Json::parse(line);
      found.push_back(Json{record["case"], record["verdict"], record["moves"]}.dump());
    }
    std::ranges::sort(found);
    return found;
  }
};

TEST_F(Sweep, BlamesNoCorrectBot) {
  for (const std::string game : {"spaghetti", "cave", "treasure", "rover", "levers"}) {
    const Json report = referee_json({"fuzz", game, python_bot(game + "()"), "--count", "42", "--seed", "2"});
    EXPECT_EQ(report["failures"], Json::array()) << game;
  }
}

TEST_F(Sweep, ShrinksWithinTheRulesAndPlaysSavedFailuresFirst) {
  python_bot("cave(lambda rows: shortest(rows, take=deque.pop))");
  const std::string cave =
      slurp(referee_json({"fuzz", "cave", "bot.py", "--seed", "1", "--loops", "0.1"})["failures"][0]["maze"]
                .get<std::string>());
  EXPECT_LT(cave.size(), 41 * 42);
  EXPECT_EQ(std::ranges::count(cave, '$'), 4);
  EXPECT_THAT(referee({"fuzz", "cave", "bot.py", "--loops", "0"}).out,
              HasSubstr("first on maze-failures/cave-suboptimal-"));
}

TEST_F(Sweep, ShrinksATimeout) {
  python_bot(
      "spaghetti(lambda rows: way_out(rows) if len(rows[0]) <= len(rows) else iter(lambda: "
      "__import__('time').sleep(9), 0))");
  const Json failure =
      referee_json({"fuzz", "spaghetti", "bot.py", "--seed", "1", "--time-limit", "1"})["failures"][0];
  EXPECT_EQ(failure["verdict"], "timeout");
  EXPECT_EQ(lines_of(slurp(failure["maze"].get<std::string>())).size(), 5);
}

TEST_F(Sweep, SaysWhenAFailureDoesNotRepeat) {
  python_bot("import random; assert random.random() > 0.05; cave()");
  EXPECT_THAT(referee({"fuzz", "cave", "bot.py", "--count", "2000"}).out, HasSubstr("does not repeat"));
}

TEST_F(Sweep, GroupsFailuresByVerdictAndExportsThem) {
  python_bot(
      "cave(lambda rows: (r := shortest(rows)) + ['<up>'] * (len(r) > 100) + ['down'] * (len(r) < 40))",
      "=a&b.py");
  const Json report = referee_json({"fuzz", "cave", "=a&b.py", "--count", "20", "--seed", "1", "--keep-going",
                                    "--junit", "j.xml", "--csv", "c.csv", "--markdown", "m.md"});
  EXPECT_EQ(report["matches"], 20);
  EXPECT_EQ(report["failures"].size(), 2);
  EXPECT_EQ(shell("python3 -c \"import xml.etree.ElementTree as x; "
                  "print(len(x.parse('j.xml').findall('.//failure')))\"")
                .out,
            "2\n");
  EXPECT_THAT(get("c.csv"), HasSubstr("\r\n'=a&b.py,20,"));
  EXPECT_THAT(get("m.md"), HasSubstr("| =a\\&b.py | 20 |"));
}

TEST_F(Sweep, TellsASleepyBotFromAWakefulOne) {
  const Json bots =
      referee_json({"time", "cave", "maze-bot cave", python_bot("import time; time.sleep(0.05); cave()"),
                    "--count", "10"})["bots"];
  EXPECT_EQ(bots[1]["ratio"]["different"], true);
  EXPECT_GE(bots[1]["median_time_s"], 0.04);
}

TEST_F(Sweep, ShardsUnderGnuParallelGiveTheVerdictsOfOneRun) {
  put("bot.py", example("cave_first_route.py"));
  const std::string plan = "maze-referee time cave bot.py --count 20 --seed 9";
  shell(plan + " --jobs 1 --results one.jsonl || true\nHOME=$PWD parallel --will-cite " + plan +
        " --shard {}/3 --results part{}.jsonl ::: 1 2 3 || true\ncat part?.jsonl > all.jsonl");
  EXPECT_EQ(verdicts_in("all.jsonl"), verdicts_in("one.jsonl"));
  const Json merged = referee_json({"report", "all.jsonl", "part1.jsonl"});
  EXPECT_EQ(merged["bots"][0]["matches"], 20);
  EXPECT_EQ(merged["duplicates"], 7);
  EXPECT_THAT(referee({"report", "part1.jsonl", "part3.jsonl"}).out, HasSubstr("Missing shards: 2/3."));
  put("far.jsonl", replaced(get("part2.jsonl"), R"("host":")", R"("host":"far-)"));
  EXPECT_THAT(referee({"report", "part1.jsonl", "far.jsonl"}).out, HasSubstr("different hosts"));
}

TEST_F(Sweep, ResumesFromAFileCutAnywhere) {
  const Words command{"time", "cave", "maze-bot cave", "--count", "6", "--results", "r.jsonl"};
  referee(command);
  const std::string whole = get("r.jsonl");
  const Words wanted = verdicts_in("r.jsonl");
  const std::size_t line = whole.find('\n');
  for (const std::size_t length : {line, line + 1, line + 5, 3 * line + 50, whole.size()}) {
    put("r.jsonl", whole.substr(0, length));
    EXPECT_EQ(referee_json(command)["bots"][0]["matches"], 6);
    EXPECT_EQ(verdicts_in("r.jsonl"), wanted);
    EXPECT_EQ(get("r.jsonl").substr(0, line), whole.substr(0, line));
  }
}

TEST_F(Sweep, RefusesAndKeepsAFileFromAnotherRun) {
  referee({"time", "cave", python_bot("cave()"), "--count", "2", "--results", "r.jsonl"});
  const std::string before = get("r.jsonl");
  expect_refusal({"time", "cave", "bot.py", "--count", "1", "--results", "r.jsonl"}, "its count is 2, not 1");
  expect_refusal({"time", "cave", python_bot("cave() "), "--count", "2", "--results", "r.jsonl"},
                 "one has changed");
  expect_refusal({"time", "cave", "bot.py", "--results", put("notes.txt", "my notes")}, "notes.txt, line 1");
  expect_refusal({"report", put("new.jsonl", replaced(before, "\"version\":1", "\"version\":2"))},
                 "newer release");
  expect_refusal({"time", "cave", "maze-bot cave", "--results", "/dev/full"}, "No space left");
  EXPECT_EQ(get("r.jsonl"), before);
  EXPECT_EQ(get("notes.txt"), "my notes");
}

TEST_F(Sweep, SaysWhenItResumesAndDoesNotAfterAChangeToWhatTheBotUses) {
  put("inc/way.h", "#define WAY \"up\"");
  put("bot.c", "#include <stdio.h>\n#include <way.h>\nint main(void) { puts(WAY); }");
  put("bin/mine", "#!/bin/sh\necho up");
  put("classes/A.class", "");
  const std::vector<std::pair<std::string, std::string>> bots_and_files{
      {"bot.c --allow-read inc", "inc/way.h"},
      {"mine", "bin/mine"},
      {"'java -cp classes A'", "classes/A.class"}};
  for (const auto& [bot, file] : bots_and_files) {
    const std::string command =
        "chmod +x bin/mine; PATH=$PWD/bin:$PATH maze-referee time cave --count 2 --results r.jsonl " + bot;
    shell("rm -f r.jsonl;" + command);
    EXPECT_THAT(shell(command).err, HasSubstr("resuming from 2 matches")) << bot;
    put(file, get(file) + "\n");
    EXPECT_THAT(shell(command).err, HasSubstr("has changed")) << bot;
  }
}

TEST_F(Sweep, ResumesInsideTheBotsFolderButNotAcrossTheContestRules) {
  python_bot("cave()");
  const Words command{"time", "cave", ".", "--count", "2", "--results", "r.jsonl", "--csv", "t.csv"};
  referee(command);
  EXPECT_EQ(referee(command).status, 0);
  referee({"time", "cave", "bot.py", "--count", "2", "--results", "one.jsonl"});
  expect_refusal({"time", "cave", "bot.py", "--count", "2", "--results", "one.jsonl", "--contest-rules"},
                 "bots differ");
  expect_refusal({"time", "cave", "bot.py", "--results", put("data", std::string("\0precious", 9))},
                 "line 1");
}

TEST_F(Sweep, AShardPlaysItsOwnCasesWhateverOthersHaveSaved) {
  for (const char* shard : {"1/2", "2/2"})
    referee(
        {"fuzz", "cave", "true", "--seed", "1", "--count", "2", "--shard", shard, "--results", "r.jsonl"});
  EXPECT_EQ(verdicts_in("r.jsonl").size(), 2);
  referee({"fuzz", "cave", "true", "--csv", "saved.csv"});
  EXPECT_THAT(get("saved.csv"), HasSubstr("1 unfinished"));
}

TEST_F(Sweep, LeaksNoDescriptors) {
  EXPECT_EQ(
      shell("ulimit -n 48; maze-referee time spaghetti 'maze-bot spaghetti' --size 7x7 --count 600 --jobs 2")
          .status,
      0);
}

}  // namespace
}  // namespace maze::test
