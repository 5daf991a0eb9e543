#include "referee/program/outline.hpp"

#include <map>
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

TEST(Outline, FindsJavasPublicClassPastCommentsAndStrings) {
  const JavaOutline found = outline_java(R"(/* public class No */ package a.b;
    class Helper { public class Inner {} String t = "}"; char c = '{'; } public final class Robot {})");
  EXPECT_EQ(found.public_class, "Robot");
  EXPECT_EQ(found.package, "a.b");
  EXPECT_FALSE(mentions_main("// int main() {}\nint domain(int main);"));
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

TEST_F(FromSource, ProjectsRunAsPeopleLayThemOut) {
  const std::string c_main = "#include <stdio.h>\nint main(void) { puts(" + moves_ + "); }\n";
  const std::string java_main = "public static void main(String[] a) { System.out.print(" + moves_ + "); }";
  const std::map<std::string, std::map<std::string, std::string>> projects{
      {"venv",
       {{"robot.py", "print(" + moves_ + ")"}, {"e/pyvenv.cfg", ""}, {"e/lib/__main__.py", "print(1)"}}},
      {"include",
       {{"src/a.cpp", "#include <bot/solve.h>\n#include \"search.h\"\nint two = own;\n" + c_main},
        {"include/bot/solve.h", ""},
        {"lib/search.h", "int own;"},
        {"tests/b.cpp", "int main() {}"}}},
      {"separators",
       {{"a.cpp", "int far{1'000'000'000};\n" + c_main}, {"b.cpp", "#if 0\nint main() {}\n#endif"}}},
      {"globals", {{"a.c", "#include \"g.h\"\n" + c_main}, {"b.c", "#include \"g.h\""}, {"g.h", "int end;"}}},
      {"windows", {{"src/a.c", "#include \"..\\lib\\api.h\"\n" + c_main}, {"lib/API.h", ""}}},
      {"table", {{"a.c", "int t[] = {\n#include \"t.txt\"\n};\n" + c_main}, {"t.txt", "1, 2"}}},
      {"firmware", {{"a.c", c_main}, {"motor.cpp", "#include <Arduino.h>"}}},
      {"mixed",
       {{"a.cpp", "extern \"C\" int f(); int one = f();\n" + c_main},
        {"f.c", "int f(void) { int new = 1; return new; }"}}},
      {"c-as-cpp", {{"a.cpp", "int f(); int one = f();\n" + c_main}, {"f.c", "int f(void) { return 1; }"}}},
      {"java",
       {{"Main.java", "// caf\xE9\npublic class Main { " + java_main + " }"},
        {"Cell.java", "class Cell { public static void main(String[] a) {} }"},
        {"Main - Copy.java", "public class Main {}"}}},
      {"old-copy",
       {{"a.c", "int f(void);\nint g(void) { return f(); }\n" + c_main},
        {"f.c", "int f(void) { return 1; }"},
        {"old/f.c", "int f(void) { return 2; }"}}},
      {"package",
       {{"bot/main.py", "from .m import a\nfrom bot.m import b\nprint(a + b)"},
        {"bot/m.py", "a, b = '', " + moves_}}},
      {"packaged",
       {{"robot.py", "print(" + moves_ + ")"}, {"setup.py", "setup()"}, {"build/lib/robot.py", "print(1)"}}},
      {"java-unused",
       {{"src/Main.java", "public class Main { static int one = U.one; " + java_main + " }"},
        {"lib/U.java", "class U { static int one; }"},
        {"src/x.java", "public class Y { oops }"},
        {"src/Y.java/z.java", ""}}},
      {"rust",
       {{"src/main.rs", "mod m;\nfn main() { print!(\"{}\", m::ALL); }"},
        {"src/m.rs", "pub const ALL: &str = " + moves_ + ";"}}}};
  for (const auto& [folder, files] : projects) {
    for (const auto& [name, text] : files) put(fs::path(folder) / name, text);
    EXPECT_EQ(judged(folder), solved_) << folder;
  }
}

TEST_F(FromSource, MainPicksOneProgramWithTheFilesThatItNeeds) {
  put("c/one.c", "int only_in_one;\nint main(void) {}");
  put("c/one_helper.c", "extern int only_in_one;\nint help(void) { return only_in_one; }");
  put("c/two.c", "void say(void);\nint main(void) { say(); }");
  put("c/api.c", "#include <stdio.h>\nvoid say(void) { puts(" + moves_ + "); }");
  expect_refusal({"match", "cave", "c"}, "`one.c`, `two.c`. Choose one with --main");
  expect_refusal({"match", "cave", "c", "--main", "three.c"}, "is none of");
  for (const char* main : {"two.c", "c/two.c", "t*.c"}) EXPECT_EQ(judged("c", {"--main", main}), solved_);
  put("c/api.c", "void say(void) { oops; }");
  EXPECT_THAT(judged("c", {"--main", "two.c"}), HasSubstr("oops"));
}

TEST_F(FromSource, TheRealMainIsNotPassedOverForFailingToCompile) {
  put("c/robot.c", "int main(void) { oops; }");
  put("c/tool.c", "int main(void) {}");
  expect_refusal({"match", "cave", "c"}, "`robot.c`, `tool.c`");
}

TEST_F(FromSource, Utf16RunsOrIsNamed) {
  for (const auto& [name, code] :
       {std::pair{"bot.py", R"(print("\u27a1\n" * 2 + "\u2b07\n" * 2))"},
        {"bot.c", R"(int main(void) { puts("\u27a1\n\u27a1\n\u2b07\n\u2b07"); })"}}) {
    std::string wide;
    for (const char c : std::string_view(code)) wide += {c, '\0'};
    EXPECT_EQ(judged(put(name, "\xFF\xFE" + wide)), solved_);
    EXPECT_THAT(judged(put(name, wide)), HasSubstr("save it as UTF-8"));
  }
}

TEST_F(FromSource, VariablesAndBuildFlagsReachTheBotAndItsRepeatCommand) {
  put("bot.c",
      "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(FIRST \"%s\", getenv(\"REST\")); }");
  const Json result =
      referee_json({"match", "cave", "bot.c", "--build-flag", "-DFIRST=\"a\"", "--env", "REST=b=c"});
  EXPECT_THAT(result["message"].get<std::string>(), HasSubstr("`ab=c`"));
  EXPECT_THAT(shell(result["repeat"].get<std::string>()).out, HasSubstr("`ab=c`"));
  expect_refusal({"match", "cave", "--env", "REST"}, "DEPTH=3");
}

TEST_F(FromSource, AFolderDoesNotShadowACommand) {
  put("cat/other.py", "print('up')");
  put("moves.txt", "➡\n➡\n⬇\n⬇\n");
  EXPECT_EQ(judged("cat moves.txt"), solved_);
  expect_refusal({"match", "cave", "cat moves.txt", "--replay", "moves.txt"}, "named twice");
  expect_refusal({"match", "cave", "sh -c 'cat moves.txt'", "--replay", "moves.txt"}, "named twice");
  expect_refusal({"match", "cave", "cat", "--replay", put("cat/data.txt", "mine")}, "bot's own files");
}

TEST_F(FromSource, AHintIsGivenOnlyWhereItIsTheRemedy) {
  put("helper.py", "");
  put("data.txt", "");
  for (const char* code : {"import helper", "open('data.txt')"})
    EXPECT_THAT(judged(put("bot.py", code)), HasSubstr("pass its folder")) << code;
  for (const char* code : {"import absent", "open('absent.txt')", "import multiprocessing as m; m.Pool(1)"})
    EXPECT_THAT(judged(put("bot.py", code)), AllOf(HasSubstr("crash"), Not(HasSubstr("--allow-read"))))
        << code;
  EXPECT_THAT(judged(put("bot.c", "#include <conio.h>")),
              AllOf(HasSubstr("Windows"), Not(HasSubstr("--allow-read"))));
  expect_refusal({"match", "cave", put("bot.exe", "MZ")}, "built for Windows");
  expect_refusal({"match", "cave", put("bot.py.txt", "")}, "Rename it to `bot.py`");
}

TEST_F(FromSource, RecursionGoesAMillionDeepAndNoFurtherUnnamed) {
  const std::map<std::string, std::string> programs{
      {"bot.c",
       "#include <stdio.h>\nint f(int n) { volatile char b[99]; b[0] = 0; return n ? f(n - 1) + b[0] : 0; }\n"
       "int main(void) { f(DEPTH); puts(MOVES); }"},
      {"A.java",
       "class A { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }\n"
       "public static void main(String[] a) { f(DEPTH); System.out.print(MOVES); } }"},
      {"bot.js", "const f = n => n ? f(n - 1) + 1 : 0; f(DEPTH); console.log(MOVES)"}};
  for (const auto& [name, outline] : programs) {
    const std::string code = replaced(outline, "MOVES", moves_);
    EXPECT_EQ(judged(put(name, replaced(code, "DEPTH", "1000000"))), solved_) << name;
    EXPECT_THAT(judged(put(name, replaced(code, "DEPTH", "-1"))), HasSubstr("recursion")) << name;
  }
}

TEST_F(FromSource, JavaGetsThreeQuartersOfItsMemoryInOnePieceAlsoFromAJar) {
  put("A.java",
      "class A { public static void main(String[] a) throws Exception {\n"
      "java.util.Arrays.fill(new int[384 << 18], 1); java.io.File.createTempFile(\"abc\", null);\n"
      "System.out.print(" +
          moves_ + "); } }");
  EXPECT_EQ(judged("A.java"), solved_);
  shell("LC_ALL=C.UTF-8 javac A.java && jar cfe bot.jar A A.class");
  EXPECT_EQ(judged("bot.jar"), solved_);
  put("user/B.java",
      "class B { public static void main(String[] a) throws Exception { "
      "B.class.getResource(\"r.txt\").getPath(); A.main(a); } }");
  put("user/r.txt", "");
  put("user/lib/bot.jar", get("bot.jar"));
  EXPECT_EQ(judged("user"), solved_);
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
  expect_refusal({"match", "cave", "my bot"}, "chmod +x 'my bot'");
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
  put("two/a.py", "print(1)");
  put("two/b.cpp", "int main() {}");
  expect_refusal({"match", "cave", "two"},
                 "more than one main program: `b.cpp`, `a.py`. Choose one with --main");
}

TEST_F(FromSource, APrecompiledHeaderServesEveryEditAndChangesNoMeaning) {
  const auto headers = [&] { return shell("find \"$XDG_CACHE_HOME\" -name '*.gch' | wc -l").out; };
  const std::string rest = "#include <bits/stdc++.h>\nint main() { assert(0); std::cout << " + moves_ + "; }";
  EXPECT_THAT(judged(put("a.cpp", rest)), HasSubstr("crash"));
  EXPECT_THAT(judged(put("a.cpp", "#define NDEBUG\n" + rest)), HasSubstr("solved"));
  EXPECT_EQ(headers(), "1\n");
}

TEST_F(FromSource, ContestRulesGoByTheParser) {
  const auto checked_with = [&](const std::string& line) {
    return judged(put("maze.py", "print(" + moves_ + ")\n" + line), {"--contest-rules"});
  };
  for (const char* breach :
       {"import sys", "import json, os.path as p", "from time import sleep as nap", "from os.path import *",
        "run = eval", "f'{exec(\"1\")}'", "__import__('o' + 's')", "import importlib.util",
        "import builtins as b; b.eval", "from builtins import exec as run", "getattr(__builtins__, 'eval')",
        "from subprocess import time", "import random; random._os", "eval = eval",
        "class A: eval = 1; f = lambda: eval"}) {
    EXPECT_THAT(checked_with(breach), HasSubstr("rejected: line 2")) << breach;
  }
  for (const char* allowed :
       {"# import os", "time = os = 'import sys; eval(1)'", "import timeit, ossaudiodev_not", "model.eval()",
        "__import__('math')", "def eval(x): return x\neval(1)", "f = lambda exec: exec()",
        "from datetime import time"}) {
    EXPECT_THAT(checked_with(allowed), Not(HasSubstr("rejected"))) << allowed;
  }
  EXPECT_THAT(checked_with("def ("), AllOf(HasSubstr("build-error: line 2"), HasSubstr("def (\n")));
  EXPECT_THAT(checked_with("import os\nexec('')"), HasSubstr("line 2 imports os, line 3 uses exec"));
  EXPECT_THAT(judged(put("bot.c", ""), {"--contest-rules"}), HasSubstr("rejected"));
  EXPECT_EQ(judged(put("maze.py", example("spaghetti_wall_follower.py")), {"--contest-rules"}).substr(0, 6),
            "solved");
}

}  // namespace
}  // namespace maze::test
