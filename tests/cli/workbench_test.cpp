#include "referee/core/bot_marks.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

class Debugging : public InFolder {
 protected:
  std::string message(const std::string& game, const std::string& bot, Words options = {}) const {
    options.insert(options.begin(), {"match", game, bot, "--seed", "1"});
    return referee_json(options)["message"];
  }
};

TEST_F(Debugging, TheTranscriptIsInOrderAndTheReplayGivesBackTheInput) {
  put("bot.py",
      "import sys\nlog = open('seen.txt', 'w')\nturn = 0\nfor line in sys.stdin:\n log.write(line)\n"
      " if '=>' in line:\n  turn += 1; print('thought', turn, file=sys.stderr); print('LR' if turn < 3 else "
      "'Q', flush=True)\n"
      "print('goodbye')");
  const Json result = referee_json(
      {"match", "rover", "bot.py", "--transcript", "t.txt", "--replay", "r.json", "--keep", "kept"});
  EXPECT_EQ(result["verdict"], "unfinished");
  EXPECT_THAT(get("t.txt"),
              AllOf(HasSubstr("=> \n! thought 2\n> LR\n< "), HasSubstr("no part of it.\n> goodbye")));
  EXPECT_EQ(referee({"replay", "r.json", "--input"}).out, get("kept/seen.txt"));
  EXPECT_EQ(Json::parse(get("r.json"))["log"][1], Json({{"moves", 2}, {"stderr", "thought 2\n"}}));
  expect_refusal({"match", "rover", "bot.py", "--keep", "kept"}, "is in use");
}

TEST_F(Debugging, NothingAfterTheVerdictCounts) {
  python_bot(
      "try: spaghetti(); input()\nfinally:\n print('late', file=sys.stderr); big = b'x' * (200 << 20)\n "
      "while True: pass");
  const Json result =
      referee_json({"match", "spaghetti", "bot.py", "--size", "9x9", "--memory-limit", "100"});
  EXPECT_EQ(result["verdict"], "solved");
}

TEST_F(Debugging, AFailureNamesItsCause) {
  put("slow.py", "def search():\n while True: pass\nsearch()");
  EXPECT_THAT(message("cave", "slow.py", {"--time-limit", "0.3"}), HasSubstr("  slow.py, line 2 in search"));
  put("circles.py", "while True:\n if '=>' in input(): print('LL', flush=True)");
  EXPECT_THAT(message("rover", "circles.py", {"--time-limit", "0.5"}), HasSubstr("going round in circles"));
  put("prompt.py", "input('> ')\nprint('up')");
  EXPECT_THAT(message("cave", "prompt.py"), HasSubstr("The prompt in input(\"> \")"));
  put("bot.cpp",
      "int cell(int* row, int i) {\n  if (i > 0) return row[i];\n}\nint main(int n, char**) { return "
      "cell(new int[4]{}, n + 3) + 3; }");
  EXPECT_THAT(message("cave", "bot.cpp"),
              AllOf(HasSubstr("control reaches end of non-void"), HasSubstr("--sanitize")));
  EXPECT_THAT(lines_of(message("cave", "bot.cpp", {"--sanitize"})).front(),
              AllOf(HasSubstr("heap-buffer-overflow"), HasSubstr("bot.cpp:2")));
  put("library.c", "#include <stdio.h>\nint main(void) { char word[4]; return scanf(\"%s\", word); }");
  EXPECT_THAT(lines_of(message("cave", "library.c", {"--sanitize"})).front(), HasSubstr("library.c:2"));
  put("right.cpp", replaced(example("cave_off_by_one.cpp"), "way_out(exit", "way_out(tiles"));
  EXPECT_THAT(message("cave", "right.cpp", {"--sanitize"}), HasSubstr("found a shortest route"));
  expect_refusal({"match", "cave", "slow.py", "--sanitize"}, "C or C++");
}

TEST_F(Debugging, ACaveShrinksOnlyForABotThatTakesOtherSizes) {
  const auto rows_after_fuzzing = [&](const std::string& condition) {
    python_bot("def route(rows):\n assert " + condition +
               " and 'left' not in shortest(rows)\n return shortest(rows)\ncave(route)");
    return lines_of(slurp(referee_json({"fuzz", "cave", "bot.py", "--seed", "1"})["failures"][0]["maze"]
                              .get<std::string>()))
        .size();
  };
  EXPECT_LE(rows_after_fuzzing("True"), 9);
  EXPECT_EQ(rows_after_fuzzing("len(rows) == 41"), 41);
}

TEST_F(Debugging, ASavedMazeOfAnotherSizeIsNotPlayed) {
  referee({"fuzz", "spaghetti", put("bad.py", "print('?')"), "--size", "101x101"});
  EXPECT_EQ(referee_json({"fuzz", "spaghetti", "--count", "2"})["matches"], 2);
  EXPECT_EQ(referee_json({"fuzz", "spaghetti", "--count", "2", "--size", "101x101"})["matches"], 3);
}

TEST(BotMarks, ShowFromTheirTurnOn) {
  const MazePtr maze = game_named("cave").parse("+-+-+-+\n|s . .|\n+-+-+ +\n|. . x|\n+-+-+-+\n", {});
  const std::unique_ptr<GameState> state = maze->begin();
  state->read_output("right\nright\n");
  StderrLog log;
  log.add(1, "@mark 2 1 red hi there\n@mark 3 1 red off the board\n");
  log.add(2, "@mark 2 1 none\n");
  const Animation animation = marked_animation(*state, log, 100).value();
  Playback playback(animation);
  const std::map<int, CellMark> marked{{3 * 7 + 1, {3, "hi there"}}};
  for (const std::size_t position : {0, 1, 2, 1, 0}) {
    playback.seek(position);
    EXPECT_EQ(playback.scene().marks, position == 1 ? marked : decltype(marked)()) << position;
  }
}

TEST(StderrLog, KeepsTheStartAndTheEnd) {
  StderrLog log;
  for (int moves = 0; moves < 100'000; ++moves) log.add(moves, "thinking\n");
  const std::vector<StderrLog::Entry> entries = log.entries();
  EXPECT_LT(entries.size(), 20'000);
  EXPECT_EQ(entries.front().moves, 0);
  EXPECT_EQ(entries.back().moves, 99'999);
}

}  // namespace
}  // namespace maze::test
