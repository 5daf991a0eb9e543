#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using Piped = InFolder;

TEST_F(Piped, AWalkRefusesWallsAndComparesWithTheOptimum) {
  const Words call{"play", "spaghetti", "--maze", sample_path("spaghetti-5x5.txt")};
  EXPECT_THAT(referee(call, "w\nnorth\nright left\n➡️dss\n").out,
              AllOf(HasSubstr("A wall is in the way"), HasSubstr("`north` is not a move"),
                    HasSubstr("in 6 steps. The best route takes 4 steps")));
  EXPECT_THAT(
      referee({"play", "treasure", "--maze", sample_path("cave.txt")}, sample("cave-treasure.ans").substr(5))
          .out,
      AllOf(HasSubstr("Battery 28  Treasures 2"), HasSubstr("the best possible")));
}

TEST_F(Piped, RoverAsksAgainUntilAnAnswerIsGood) {
  const std::string text =
      referee({"play", "rover", "--seed", "1"}, "1\nx\n4\n3\n12\n2\nLX\n\nlq\nmaybe\ny\nY\n5\n").out;
  for (const char* part : {"number from 2 to 99", "number from 1 to 11", "only the letters", "x 1 = -7",
                           "You quit", "y or n", "End of input"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
}

TEST_F(Piped, LeversIsHostedByBothPrograms) {
  EXPECT_EQ(referee({"play", "levers"}, replaced(sample("levers/2.in"), "\n", "\r\n")).out,
            sample("levers/2.ans"));
  EXPECT_EQ(Process({"maze-bot", "levers"}, here(), sample("levers/3.in")).wait().out,
            sample("levers/3.ans"));
  EXPECT_THAT(Process({"maze-bot", "levers"}, here(), "n\n").wait().err,
              HasSubstr("input ended on tile (1,2)"));
}

// A shell in a real terminal of 60 by 20, on a tmux server of the test's own.
class InTerminal : public InFolder {
 protected:
  InTerminal() {
    tmux({"-f", "/dev/null", "new-session", "-d", "-x", "60", "-y", "20",
          "env PS1='> ' bash --norc --noediting"});
  }
  ~InTerminal() override { tmux({"kill-server"}); }

  std::string tmux(Words words) const {
    words.insert(words.begin(), {"tmux", "-u", "-S", here() / "socket"});
    return Process(words, here()).wait().out;
  }

  void type_until(Words keys, const std::string& text) const {
    keys.insert(keys.begin(), "send-keys");
    tmux(keys);
    ASSERT_TRUE(eventually([&] {
      return tmux({"capture-pane", "-p", "-J"}).find(text) != std::string::npos;
    })) << text
        << " is not in\n"
        << tmux({"capture-pane", "-p"});
  }
};

TEST_F(InTerminal, KeysMoveTheViewScrollsAndCtrlCRestoresTheTerminal) {
  type_until({"stty -g > before; maze-referee play cave --loops 1", "Enter"}, "(rows 1-8 of 20");
  type_until({"Up"}, "A wall is in the way");
  type_until({"Down", "s", "S", "s", "s", "s", "s", "s", "s", "s", "Right"}, "Move 11");
  type_until({""}, "(rows 7-14 of 20");
  type_until({"C-c"}, "stty -g > before");
  type_until({"stty -g | cmp - before && echo re''stored", "Enter"}, "restored");
  EXPECT_EQ(tmux({"display-message", "-p", "#{alternate_on} #{cursor_flag}"}), "0 1\n");
}

TEST_F(InTerminal, AReplayPausesStepsAndQuits) {
  type_until({"maze-referee match cave --watch --algorithm corridor --loops 0", "Enter"}, "playing 1x");
  type_until({"+", "Space"}, "paused  2x");
  type_until({"Home", "Right", "Right", "Right", "Left"}, "Move 2");
  type_until({"q"}, "solved: found a shortest route");
}

}  // namespace
}  // namespace maze::test
