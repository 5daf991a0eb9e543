#include <list>
#include <thread>

#include "referee/process/fair_clock.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

TEST(FairClock, ExcusesWaitingForOthersButNotSleep) {
  EXPECT_DOUBLE_EQ(FairClock().end_period({.wall = 4, .cpu = 1, .waited = 2.5}), 1.5);
}

TEST(FairClock, ExcusesTheRefereesWaitsButNotItsWork) {
  EXPECT_DOUBLE_EQ(FairClock().end_period({.wall = 4, .cpu = 1, .referee_cpu = 1, .referee_waited = 3}), 2);
}

TEST(FairClock, ThreadsQueuingBehindEachOtherBuyNoFreeSleep) {
  FairClock clock;
  clock.end_period({.wall = 3, .cpu = 2, .waited = 4});
  EXPECT_DOUBLE_EQ(clock.end_period({.wall = 5, .cpu = 2, .waited = 4}), 4);
  EXPECT_DOUBLE_EQ(FairClock().end_period({.wall = 5, .cpu = 2, .waited = 4, .core_idle = 2}), 4);
}

TEST(FairClock, AWaitThatIsStillUnderWayIsExcusedButNoMore) {
  EXPECT_DOUBLE_EQ(FairClock().at_least({.wall = 9, .cpu = 1}, 8), 1);
  EXPECT_DOUBLE_EQ(FairClock().at_least({.wall = 9, .cpu = 1}, 2), 7);
}

class Timed : public InFolder {
 protected:
  // Runs the referee on one core that it shares with bounded busy loops.
  Ended beside_hogs(int hogs, const std::string& arguments, const std::string& bot = "bot.py") const {
    const std::string core = std::to_string(sched_getcpu());
    std::list<Process> running;
    while (std::ssize(running) < hogs) {
      running.emplace_back(Words{"taskset", "-c", core, "bash", "-c", "while ((SECONDS < 30)); do :; done"},
                           here());
    }
    return shell("taskset -c " + core + " maze-referee match spaghetti " + bot + " --json --size 9x9 " +
                 arguments);
  }
};

TEST_F(Timed, ABusyMachineChangesNoVerdict) {
  const std::string work = "import time, threading\ndef work():\n while time.process_time() < 0.3: pass\n";
  python_bot(work +
             "ts = [threading.Thread(target=work) for _ in 'ab']\n[t.start() for t in ts]; [t.join() for t "
             "in ts]; spaghetti()");
  const Json result = beside_hogs(3, "--time-limit 0.6").json();
  EXPECT_EQ(result["verdict"], "solved");
  EXPECT_GT(result["wall_s"], 0.6);
  EXPECT_GE(result["time_s"], result["cpu_s"]);

  python_bot(work + "work(); time.sleep(0.6); spaghetti()");
  EXPECT_EQ(beside_hogs(3, "--time-limit 0.6").json()["verdict"], "timeout");
}

TEST_F(Timed, AMachineTooBusyToJudgeIsOurError) {
  put("bot.py", "while True: pass");
  const Ended ended = beside_hogs(30, "--time-limit 0.25");
  EXPECT_EQ(ended.status, 2);
  EXPECT_THAT(ended.err, AllOf(HasSubstr("again, alone"), HasSubstr("too busy")));
}

TEST_F(Timed, WaitsOfBriefThreadsAndChildrenAreExcused) {
  for (const std::string task : {"t = threading.Thread(target=work); t.start(); t.join()",
                                 "os.waitpid(os.fork() or work() or os._exit(0), 0)"}) {
    python_bot("import os, threading\ndef work(): sum(range(100000))\nfor _ in range(150):\n " + task +
               "\nspaghetti()");
    const Json result = beside_hogs(3, "").json();
    const double cpu_s = result["cpu_s"];
    EXPECT_GT(result["wall_s"], 2 * cpu_s) << task;
    EXPECT_LT(result["time_s"], 1.3 * cpu_s) << task;
  }
}

TEST_F(Timed, WorkInChildrenThatNobodyWaitsForCounts) {
  put("bot.c", slurp(source_path("tests/bots/catalogue/works_in_unwaited_children.c")));
  const Json result = beside_hogs(2, "--time-limit 0.4", "bot.c").json();
  EXPECT_EQ(result["verdict"], "timeout");
  EXPECT_GT(result["cpu_s"], 0.3);
}

TEST_F(Timed, SuspendingTheRefereeCostsTheBotNothing) {
  const std::string marker = "0.70" + std::to_string(getpid());
  python_bot("import subprocess; subprocess.run(['sleep', '" + marker + "']); spaghetti()");
  Process referee({"maze-referee", "match", "spaghetti", "bot.py", "--time-limit", "1.5", "--size", "9x9"},
                  here());
  ASSERT_TRUE(eventually([&] { return is_running(marker); }));
  kill(referee.pid(), SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(2000));
  EXPECT_THAT(referee.stop(SIGCONT).out, HasSubstr("solved"));
}

TEST_F(Timed, LentFramesAreRightHoweverLateTheyAreRead) {
  python_bot(R"(
import random, time
rows = [list(row) for row in read_frame()]
route, (y, x) = way_out(rows), places(rows, "🍝")[0]
while len(route) > 1:
    batch = route[:min(random.choice([1, 1, 2, 5, 40]), len(route) - 1)]
    route = route[len(batch):]
    for way in batch:
        print(ARROW[way], flush=True)
        time.sleep(0.0002)
    for way in batch:
        rows[y][x] = "🟥"
        y, x = y + WAYS[way][0], x + WAYS[way][1]
        rows[y][x] = "🍝"
        assert read_frame() == ["".join(row) for row in rows]
print(ARROW[route[0]]))");
  const Json result = referee_json(
      {"match", "spaghetti", "bot.py", "--size", "151x151", "--algorithm", "prim", "--seed", "1"});
  EXPECT_EQ(result["verdict"], "solved") << result["message"];
}

}  // namespace
}  // namespace maze::test
