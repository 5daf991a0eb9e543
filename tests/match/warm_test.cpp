#include <deque>
#include <regex>
#include <set>

#include "referee/match/play.hpp"
#include "referee/process/fork_server.hpp"
#include "referee/program/builder.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using namespace std::string_literals;

// It plays the 5x5 sample, on which `win()` is the way out.
class Warm : public InFolder {
 protected:
  Bot bot_from(const std::string& code, bool starts_warm) {
    put("bot/main.py", "def win(): print('➡\\n➡\\n⬇\\n⬇', flush=True)\n" + code + '\n');
    return builders_.emplace_back(BuildOptions{.starts_warm = starts_warm})
        .from_source(worker_, here() / "bot");
  }

  // As if it had won an earlier match both ways.
  static Bot proven(Bot bot) {
    bot.warm_start->is_proven = true;
    return bot;
  }

  Result play_once(const Bot& bot, const Limits& limits = {}) {
    return play(worker_, maze_, bot, limits).result;
  }

  Supervisor supervisor_;
  std::deque<Builder> builders_;
  Worker worker_{supervisor_};
  MazePtr maze_ = game_named("spaghetti").parse(sample("spaghetti-5x5.txt"), {});
};

TEST_F(Warm, AScriptSeesWhatItWouldAfresh) {
  put("bot/helper.py", "import json");
  const std::string code =
      "import sys, os, helper, __main__\n"
      "here = os.getcwd()\n"
      "seen = [__name__, sorted(globals()), __file__, sys.argv, sys.path[:2], os.listdir(), __main__.here, "
      "sorted(os.environ)]\n"
      "print(str(seen).replace(here, ''), [os.isatty(n) for n in range(3)], os.open('.', 0), "
      "file=sys.stderr)\n"
      "win()";
  const auto without_root = [](const Result& result) {
    return std::regex_replace(result.stderr_text, std::regex("maze-scratch-\\w+"), "");
  };
  const Result warm = play_once(bot_from(code, true));
  EXPECT_GT(warm.startup_s, 0);
  EXPECT_GT(warm.time_s, warm.startup_s);
  EXPECT_THAT(warm.stderr_text, HasSubstr("__main__"));
  EXPECT_EQ(without_root(warm), without_root(play_once(bot_from(code, false))));
}

TEST_F(Warm, NothingPassesFromOneMatchToTheNext) {
  const Bot bot = bot_from(
      "import random, os, sys\n"
      "assert not hasattr(random, 'mine') and not os.path.exists('note')\n"
      "random.mine = open('note', 'w')\n"
      "print(random.random(), file=sys.stderr)\n"
      "win()",
      true);
  std::set<std::string> numbers;
  for (int match = 0; match < 5; ++match) {
    const Result result = play_once(bot);
    EXPECT_GT(result.startup_s, 0);
    numbers.insert(result.stderr_text);
  }
  EXPECT_EQ(numbers.size(), 5);
}

TEST_F(Warm, TheWayOutIsAsUsual) {
  maze_ = game_named("cave").parse("+-+-+\n|s .|\n+-+ +\n|. x|\n+-+-+\n", {});
  const std::vector<std::pair<std::string, Verdict>> endings{
      {"import atexit; atexit.register(print, 'down')", Verdict::solved},
      {"import threading; threading.Timer(0.01, print, ['down']).start()", Verdict::solved},
      {"import sys; sys.stdout.flush(); out = open(1, 'w', closefd=False); out.write('down')",
       Verdict::solved},
      {"print('down'); raise SystemExit(0)", Verdict::solved},
      {"print('down'); raise SystemExit(0.0)", Verdict::crash},
      {"print('down'); import atexit; atexit.register(print, 'bye')", Verdict::bad_output},
      {"print('down')\nclass A:\n  def __del__(self): print('bye')\na = A()", Verdict::bad_output},
      {"def steps():\n  try: yield\n  finally: print('down')\nleft = steps(); next(left)", Verdict::solved},
      {"print('down'); import os; os.close(1)", Verdict::crash}};
  for (const auto& [ending, verdict] : endings) {
    const Result result = play_once(proven(bot_from("print('right')\n" + ending, true)));
    EXPECT_EQ(result.verdict, verdict) << ending;
    EXPECT_EQ(result.startup_s > 0, verdict == Verdict::solved) << ending;
  }
  const std::string message = play_once(proven(bot_from("1 / 0", true))).message;
  EXPECT_THAT(message, AllOf(HasSubstr("ZeroDivisionError"), Not(HasSubstr("<string>"))));
}

TEST_F(Warm, WhatACopyCannotDoIsLeftToAFreshStart) {
  const std::vector<std::pair<std::string, Verdict>> bots{
      {"import os\nif os.fork() == 0: win()\nos.wait()", Verdict::solved},
      {"import os; os.kill(os.getppid(), 9); win()", Verdict::crash}};
  for (const auto& [code, verdict] : bots) {
    const Bot bot = proven(bot_from(code, true));
    EXPECT_EQ(play_once(bot).verdict, verdict) << code;
    EXPECT_TRUE(bot.warm_start->is_given_up || verdict == Verdict::crash) << code;
  }
  put("bot/heapq.py", "MINE = 1");
  EXPECT_EQ(play_once(bot_from("import heapq\nassert heapq.MINE\nwin()", true)).verdict, Verdict::solved);
}

TEST_F(Warm, AScriptThatOnlyWinsWarmNeverDoes) {
  // Python's own reader refuses this byte, and compile() does not.
  const Bot bot = bot_from("win()  # Jos\xE9", true);
  for (int match = 0; match < 2; ++match) EXPECT_EQ(play_once(bot).verdict, Verdict::crash);

  put("bot/util/queue.py", "");
  const std::string with_own_queue =
      "import sys\nsys.path.insert(0, 'util')\nimport queue\nqueue.Queue\nwin()";
  EXPECT_EQ(play_once(proven(bot_from(with_own_queue, true))).verdict, Verdict::crash);
}

TEST_F(Warm, OneSlowMatchDoesNotPutTheStartUpIntoTheNext) {
  const Bot bot = bot_from("import time\nif len(input()) > 30: time.sleep(0.4)\nwin()", true);
  for (const std::string& more_rows : {""s, "⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛\n"s, ""s}) {
    maze_ = game_named("spaghetti").parse(sample("spaghetti-5x5.txt") + more_rows, {});
    const Result result = play_once(bot);
    EXPECT_EQ(result.verdict, Verdict::solved);
    EXPECT_GT(result.startup_s, 0);
    EXPECT_GE(result.time_s, more_rows.empty() ? 0 : 0.4);
  }
}

TEST_F(Warm, ABotThatHangsOnlySometimesLosesItsSecondTries) {
  // Only a warm start has this flag, so it stands for bad luck in the first try.
  const Bot bot = proven(bot_from("import sys\nwhile sys.flags.no_user_site: pass\nwin()", true));
  EXPECT_EQ(play_once(bot).verdict, Verdict::solved);
  EXPECT_TRUE(bot.warm_start->is_given_up);
}

TEST_F(Warm, TheSavedStartCountsTowardsTheLimit) {
  const Bot bot = bot_from("import asyncio, decimal, email.mime.text, unittest\nwin()", true);
  const double startup_s = play_once(bot).startup_s;
  EXPECT_EQ(play_once(bot, {.time_s = startup_s / 4}).verdict, Verdict::timeout);
}

}  // namespace
}  // namespace maze::test
