#include "referee/program/outline.hpp"
#include "referee/program/words.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

class FromSource : public InFolder {
 protected:
  // The verdict and the message.
  std::string judged(const std::string& bot, Words options = {}) const {
    options.insert(options.begin(), {"match", "spaghetti", bot, "--maze", sample_path("spaghetti-5x5.txt")});
    const Json result = referee_json(options);
    return result["verdict"].get<std::string>() + ": " + result["message"].get<std::string>();
  }

  const std::string moves_ = R"("➡\n➡\n⬇\n⬇\n")";
  const std::string solved_ = "solved: reached the exit in 4 moves";
};

TEST(Words, SplitLikeAShellWithoutExpanding) {
  EXPECT_THAT(split_words(R"( a  'b "c' "d\"$e" f\ g '' *;)"),
              ElementsAre("a", "b \"c", "d\"$e", "f g", "", "*;"));
  EXPECT_THAT(error_of([] { split_words("it's"); }), HasSubstr("open quote"));
}

TEST(Outline, FindsJavasMainClassPastCommentsAndStrings) {
  const Outline found =
      outline(R"(/* public class No */ package a.b; class Helper { String s = "void main(", t = "}"; }
    public final class Robot { char c = '{'; static class Inner { public static void main(String[] a) {} } })");
  EXPECT_EQ(found.public_class, "Robot");
  EXPECT_EQ(found.main_class, "a.b.Robot$Inner");
  EXPECT_FALSE(outline("// int main() {}\nint f() { return main(); }").has_main);
}

TEST_F(FromSource, FoldersOfEachLanguageRun) {
  put("c/src/main.c",
      "#include <stdio.h>\n#include \"moves.h\"\n#include \"more.c\"\nint main(void) { puts(moves()); return "
      "more; }");
  put("c/include/moves.h", "const char *moves(void);");
  put("c/src/more.c", "int more = 0;");
  put("c/src/moves.c", "const char *moves(void) { return " + moves_ + "; }");
  put("c/build/CMakeFiles/id.c", "int main(void) {}");
  put("python/robot.py", "from helper import moves\nprint(moves)");
  put("python/helper.py", "'''Called from robot.py.'''\nmoves = " + moves_);
  put("python/unused.py", "def f():\n  print(1)");
  put("c/test_moves.c", "int main(void) { return 1; }");
  put("java/RobotTest.java", "import org.junit.Test;");
  put("python/test_robot.py", "import robot");
  put("js/robot.js", "console.log(require('./moves'))");
  put("js/moves.js", "module.exports = " + moves_);
  put("java/Robot (2).java",
      "\uFEFFpackage hw; public class Robot { public static void main(String[] a) { "
      "System.out.print(Moves.all); } }");
  put("java/Moves-1.java",
      "package hw; /* Caf\xE9 */ public class Moves { static String all = " + moves_ + "; }");
  for (const char* folder : {"c", "python", "js", "java"}) EXPECT_EQ(judged(folder), solved_) << folder;
}

TEST_F(FromSource, ANameThatMerelyEndsInTestIsNoTest) {
  put("bot/shortest.py", "from helper import moves\nprint(moves)");
  put("bot/helper.py", "moves = " + moves_);
  put("bot/shortest_test.py", "import shortest");
  EXPECT_EQ(judged("bot"), solved_);
}

TEST_F(FromSource, ScriptsAndCommandsRun) {
  put("my bot", "#!/usr/bin/env python3\nprint(" + moves_ + ")");
  put("moves.txt", "➡\n➡\n⬇\n⬇\n");
  put("echo.py", "import sys; print(open(sys.argv[1]).read())");
  expect_refusal({"match", "cave", "my bot"}, "neither executable nor source");
  shell("chmod +x 'my bot'");
  for (const char* bot : {"my bot", "python3 'my bot'", "cat moves.txt", "echo.py moves.txt"})
    EXPECT_EQ(judged(bot), solved_) << bot;
}

TEST_F(FromSource, AnInterpreterBehindAShimInAPrivateFolderRuns) {
  shell("python3 -m venv --without-pip env");
  put("shims/python3", "#!/bin/sh\nexec \"$(dirname \"$0\")/../env/bin/python3\" \"$@\"");
  python_bot("assert sys.prefix.endswith('env'); cave()");
  const Ended ended = shell("chmod +x shims/python3; PATH=$PWD/shims:$PATH maze-referee match cave bot.py");
  EXPECT_EQ(ended.status, 0) << ended.out;
}

TEST_F(FromSource, BuildsAreCachedByContentAndStandard) {
  const std::string code = "#include <cstdio>\nint main() { int concept = std::puts(" + moves_ + "); }";
  const auto builds = [&](const std::string& file) {
    return referee({"match", "cave", file, "--std", "c++11", "--verbose"}).err.find("building") !=
           std::string::npos;
  };
  EXPECT_TRUE(builds(put("a/bot.cpp", code)));
  EXPECT_FALSE(builds(put("b/bot.cpp", code)));
  EXPECT_TRUE(builds(put("b/bot.cpp", code + " ")));
  EXPECT_EQ(judged("a/bot.cpp", {"--std", "c++11"}), solved_);
  EXPECT_THAT(judged("a/bot.cpp"), HasSubstr("build-error"));
}

TEST_F(FromSource, ABuildCannotReadOtherFiles) {
  const std::string message = judged(put("bot.c", "#include \"" + put("secret.h", "hunter_two") + "\"\n"));
  EXPECT_THAT(message,
              AllOf(HasSubstr("build-error"), HasSubstr("pass its folder"), Not(HasSubstr("hunter_two"))));
}

TEST_F(FromSource, AnAllowedHeaderIsPartOfTheBuild) {
  put("bot.c", "#include <stdio.h>\n#include \"inc/moves.h\"\nint main(void) { puts(MOVES); }");
  put("inc/moves.h", "#define MOVES \"x\"");
  EXPECT_THAT(judged("bot.c", {"--allow-read", "inc"}), HasSubstr("bad-output"));
  put("inc/moves.h", "#define MOVES " + moves_);
  EXPECT_EQ(judged("bot.c", {"--allow-read", "inc"}), solved_);
}

TEST_F(FromSource, JavaRunsFromAClassPathAndAnAbsurdNameIsItsOwnFault) {
  put("A.java", "class A { public static void main(String[] a) { System.out.print(" + moves_ + "); } }");
  shell("LC_ALL=C.UTF-8 javac -d classes A.java");
  EXPECT_EQ(judged("java -cp classes A"), solved_);
  EXPECT_THAT(judged(put("B.java", "public class " + repeated("B", 300) + " {}")), HasSubstr("build-error"));
}

TEST_F(FromSource, AMissingToolchainIsOurError) {
  put("Bot.java", "class Bot {}");
  const Ended ended = shell("PATH=" MAZE_BIN " maze-referee match cave Bot.java");
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.err, HasSubstr("default-jdk-headless"));
}

TEST_F(FromSource, AnUnclearFolderIsNotGuessedAt) {
  put("two/a.py", "");
  put("two/b.cpp", "int main() {}");
  expect_refusal({"match", "cave", "two"}, "more than one main program: `b.cpp`, `a.py`");
}

TEST_F(FromSource, ContestRulesGoByTheParser) {
  const auto checked_with = [&](const std::string& line) {
    return judged(put("maze.py", "print(" + moves_ + ")\n" + line), {"--contest-rules"});
  };
  for (const char* breach : {"import sys", "import json, os.path as p", "from time import sleep as nap",
                             "from os.path import *", "run = eval", "f'{exec(\"1\")}'",
                             "__import__('o' + 's')", "import importlib.util", "import builtins as b; b.eval",
                             "from builtins import exec as run", "getattr(__builtins__, 'eval')"}) {
    EXPECT_THAT(checked_with(breach), HasSubstr("rejected: line 2")) << breach;
  }
  for (const char* allowed : {"# import os", "time = os = 'import sys; eval(1)'",
                              "import timeit, ossaudiodev_not", "model.eval()", "__import__('math')"}) {
    EXPECT_THAT(checked_with(allowed), Not(HasSubstr("rejected"))) << allowed;
  }
  EXPECT_THAT(checked_with("def ("), HasSubstr("build-error: line 2"));
  EXPECT_THAT(judged(put("bot.c", ""), {"--contest-rules"}), HasSubstr("rejected"));
  EXPECT_EQ(judged(put("maze.py", referee({"starter", "spaghetti"}).out), {"--contest-rules"}).substr(0, 6),
            "solved");
}

}  // namespace
}  // namespace maze::test
