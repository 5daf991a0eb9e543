#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using Cli = InFolder;

TEST_F(Cli, MistakesSayWhatIsValid) {
  expect_refusal({"macth"}, "Play one match");
  expect_refusal({"match"}, "The games are spaghetti");
  expect_refusal({"match", "caves"}, "spaghetti, cave, treasure, rover, levers");
  expect_refusal({"match", "cave", "--sede", "1"}, "no option `--sede`; it takes --maze");
  expect_refusal({"match", "cave", "python3", "bot.py"}, "in quotes");
  expect_refusal({"match", "cave", "./missing"}, "`./missing`");
  expect_refusal({"match", "cave", "--maze", "missing.txt"}, "missing.txt");
  expect_refusal({"match", "cave", "--maze", put("m.txt", "+-+\n|s\n")}, "m.txt, line 2");
  expect_refusal({"match", "cave", "--maze", "m.txt", "--size", "3x3"}, "cannot go with --maze");
  expect_refusal({"match", "cave", "--seed", "-1"}, "--seed takes a number");
  expect_refusal({"match", "cave", "--time-limit", "nan"}, "--time-limit takes a number");
  expect_refusal({"match", "cave", "--algorithm", "dfs"}, "one of backtracker");
  expect_refusal({"match", "cave", "--golds", "1"}, "--golds does not apply to cave");
  expect_refusal({"generate", "spaghetti", "--size", "99999999999x5"}, "4001");
  expect_refusal({"generate", "spaghetti", "--size", "20x20"}, "21x21");
  expect_refusal({"generate", "treasure", "--battery", "37"}, "takes 38 steps");
  expect_refusal({"generate", "cave", "--size", "2x2", "--treasures", "3"}, "--treasures takes 0 to 2");
  expect_refusal({"generate", "rover", "--golds", "75"}, "--golds takes 1 to 74");
  expect_refusal({"fuzz", "cave", "--shard", "1/2"}, "needs --seed");
}

TEST_F(Cli, NoOutputLandsOnAnInput) {
  put("m.txt", sample("cave.txt"));
  put("bot.py", "pass");
  expect_refusal({"match", "cave", "--maze", "m.txt", "--replay", "./m.txt"}, "named twice");
  expect_refusal({"match", "cave", "--replay", "bot.py"}, "will not be overwritten");
  expect_refusal({"match", "cave", "--gif", "x", "--html", "x"}, "named twice");
  EXPECT_EQ(get("m.txt") + get("bot.py"), sample("cave.txt") + "pass");
}

TEST_F(Cli, AFailureShowsTheSpotTheStderrAndACommandThatRepeatsIt) {
  put("it's.py", "import sys; print('thinking', file=sys.stderr, flush=True); print('up')");
  const Ended first = referee({"match", "treasure", "it's.py", "--battery", "60", "--time-limit", "3"});
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.out, AllOf(HasSubstr("\n|!"), HasSubstr("stderr:\n  thinking")));
  const Ended again = shell(lines_of(first.out).back().substr(8));
  EXPECT_EQ(again.out.substr(0, again.out.find("time:")), first.out.substr(0, first.out.find("time:")));
}

TEST_F(Cli, GenerateAndMatchAgreeOnASeed) {
  referee({"match", "treasure", "--seed", "8", "--size", "30x9", "--treasures", "12", "--battery", "150",
           "--replay", "r.json"});
  const Json replay = Json::parse(get("r.json"));
  EXPECT_EQ(replay["maze"], referee({"generate", "treasure", "--seed", "8", "--size", "30x9", "--treasures",
                                     "12", "--battery", "150"})
                                .out);
  EXPECT_EQ(replay["result"]["credit"], 1);
}

TEST_F(Cli, TheSpaghettiBotWorksWithARefereeThatReadsOneMoveAFrame) {
  put("m.txt", referee({"generate", "spaghetti", "--size", "201x201", "--algorithm", "corridor"}).out);
  put("referee.py", R"(
import fcntl, subprocess
bot = subprocess.Popen(["maze-bot", "spaghetti"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
frame = open("m.txt", "rb").read().replace(b"\n", b"\t")[:-1] + b"\n"
for _ in range(2 * (100 * 100 - 100)):
    bot.stdin.write(frame)
    assert len(bot.stdout.read(7)) == 7
bot.stdin.close()
assert bot.wait() == 0)");
  EXPECT_EQ(shell("timeout 100 python3 referee.py").status, 0);
}

TEST_F(Cli, HardSurroundingsGiveTheRightResultOrAClearError) {
  put("bot.c", "#include <stdio.h>\nint main(void) { puts(\"up\"); }");
  for (const std::string home : {"-u HOME", "HOME=/nonexistent/home", "HOME=/proc"}) {
    EXPECT_THAT(shell("env -u XDG_CACHE_HOME " + home + " maze-referee match cave bot.c").out,
                HasSubstr("wall: move 1"))
        << home;
  }
  EXPECT_EQ(shell("taskset -c " + std::to_string(sched_getcpu()) +
                  " maze-referee fuzz cave --count 9 --jobs 4 <&- 2>&-")
                .status,
            0);
  EXPECT_EQ(shell("trap '' CHLD; exec maze-referee match cave false").status, 1);

  EXPECT_THAT(shell("maze-referee match cave --replay r.json >&-").err,
              HasSubstr("cannot write to standard output"));
  EXPECT_EQ(referee({"replay", "r.json"}).status, 0);
  const Ended full = referee({"match", "cave", "--replay", "/dev/full"});
  EXPECT_THAT(full.out + full.err, AllOf(HasSubstr("solved"), HasSubstr("No space left")));
}

TEST_F(Cli, TooFewDescriptorsAreNeverTheBotsFault) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizers need descriptors of their own";
#endif
  for (int limit = 5; limit < 24; ++limit) {
    const Ended ended = shell("ulimit -n " + std::to_string(limit) + "; exec maze-referee match cave");
    EXPECT_TRUE(ended.status == 0 ||
                (ended.status == 2 && ended.err.find("Too many open files") != std::string::npos))
        << limit << ended.err;
  }
}

TEST_F(Cli, ValidatesInTheProblemPackageConvention) {
  const Words call{"validate", "cave", sample_path("cave.txt"), "/dev/null", "./"};
  EXPECT_EQ(referee(call, sample("cave-fastest.ans")).status, 42);
  EXPECT_EQ(referee(call, "up\n").status, 43);
  EXPECT_THAT(get("judgemessage.txt"), HasSubstr("hits a wall"));
  for (const std::string game : {"spaghetti", "treasure", "rover", "levers"}) {
    const Ended ended =
        shell("game=" + game + R"(; maze-referee generate $game > in; rm -f back; mkfifo back; set +e
      maze-bot $game < back | maze-referee validate $game in /dev/null ./ > back; echo ${PIPESTATUS[@]})");
    EXPECT_EQ(ended.out, "0 42\n") << game;
  }
}

TEST_F(Cli, CompletionOffersCommandsGamesAndValues) {
  const Ended ended = shell(R"(source <(maze-referee manual bash)
    offer() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _maze_referee; echo "${COMPREPLY[*]}"; }
    offer maze-referee fu; offer maze-referee match ro; offer maze-referee match cave --alg; offer maze-referee match cave --algorithm w)");
  EXPECT_EQ(ended.out, "fuzz\nrover\n--algorithm\nwilson\n");
}

TEST_F(Cli, AnInstallationWorksOnItsOwn) {
  const Ended ended = shell(
      "cmake --install " MAZE_BIN
      "/.. --prefix usr > /dev/null; PATH=$PWD/usr/bin:/usr/bin\n"
      "maze-referee match rover > /dev/null; mkdir -p class/ann; maze-referee grade cave class --dry-run");
  EXPECT_THAT(ended.out, HasSubstr("it is empty"));
  EXPECT_THAT(get("usr/share/man/man1/maze-referee.1"), HasSubstr("\\-\\-keep\\-going"));
}

}  // namespace
}  // namespace maze::test
