// Machines that are unlike this one, or short of something.
#include <seccomp.h>

#include <csignal>
#include <thread>

#include "referee/process/capacity.hpp"
#include "referee/process/snapshot.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

class Machine : public InFolder {
 protected:
  // Runs a script whose kernel answers these system calls with `action`. The filter ends with its thread.
  Ended with_calls(std::uint32_t action, std::initializer_list<const char*> calls,
                   const std::string& script) const {
    Ended ended;
    std::jthread([&] {
      const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                     seccomp_release);
      for (const char* call : calls)
        seccomp_rule_add(filter.get(), action, seccomp_syscall_resolve_name(call), 0);
      EXPECT_EQ(seccomp_load(filter.get()), 0);
      ended = shell(script);
    }).join();
    return ended;
  }
};

TEST_F(Machine, AnOldKernelRunsBotsWithoutTheSandbox) {
  python_bot("import os; assert os.listdir('/proc/self/fd') == ['0', '1', '2', '3']; cave()");
  const auto on_old_kernel = [&](const std::string& options) {
    return with_calls(SCMP_ACT_ERRNO(ENOSYS),
                      {"close_range", "pidfd_open", "landlock_create_ruleset", "ptrace"},
                      // The leak checker needs ptrace too.
                      "ASAN_OPTIONS=detect_leaks=0 maze-referee match cave bot.py 9< /dev/null " + options);
  };
  EXPECT_THAT(on_old_kernel("").err, HasSubstr("--no-sandbox"));
  EXPECT_THAT(on_old_kernel("--no-sandbox").out, HasSubstr("solved"));
}

TEST_F(Machine, WithoutSchedulerStatisticsTheClockIsPlainWallTime) {
  put("hide.c", R"(#define _GNU_SOURCE
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
int open(const char* path, int flags, int mode) {
  return syscall(SYS_openat, -100, strstr(path, "schedstat") ? "/proc/absent" : path, flags, mode);
})");
  shell("gcc -shared -fPIC hide.c -o hide.so");
  const std::string match =
      "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=./hide.so maze-referee match cave bot.py "
      "--no-sandbox --json --time-limit 2";
  python_bot("cave()");
  const Json result = shell(match).json();
  EXPECT_EQ(result["verdict"], "solved");
  EXPECT_EQ(result["clock"], "wall");
  EXPECT_NEAR(result["time_s"], result["wall_s"], 0.005);
  EXPECT_EQ(referee_json({"match", "cave", "bot.py"})["clock"], "fair");
}

TEST_F(Machine, ASeccompListenerOfItsOwnChangesNothing) {
  put("bot.c", slurp(source_path("tests/bots/catalogue/works_in_unwaited_children.c")));
  const Ended ended =
      with_calls(SCMP_ACT_NOTIFY, {"reboot"}, "maze-referee match cave bot.c --time-limit 0.3");
  EXPECT_THAT(ended.out, HasSubstr("timeout"));
}

TEST_F(Machine, TheCallersHardLimitsAreOurErrorAndSoftOnesAreLifted) {
  put("bot.c", "#include <stdio.h>\nint main(void) { puts(\"up\"); }");
  const Ended small_files = shell("ulimit -f 8; maze-referee match cave bot.c");
  EXPECT_EQ(small_files.status, 2);
  EXPECT_THAT(small_files.err, HasSubstr("`ulimit -f`"));
  EXPECT_THAT(shell("ulimit -Sf 8; maze-referee match cave bot.c").out, HasSubstr("wall"));

  put("bot.c", "int main(void) { oops; }");
  EXPECT_THAT(shell("ulimit -f 999; maze-referee match cave bot.c").out, HasSubstr("build-error"));
  python_bot("try: open('log', 'wb').write(bytes(2 << 20)); cave()\nexcept OSError: print('no room')");
  EXPECT_EQ(shell("ulimit -f 999; maze-referee match cave bot.py").status, 2);
}

TEST_F(Machine, ABotThatIsKilledFromOutsidePlaysAgainAndNeverGetsAVerdictForIt) {
  python_bot("import time; time.sleep(1); cave()");
  const auto killed = [&](int times) {
    Process referee({"maze-referee", "match", "cave", "bot.py"}, here());
    for (int kill_number = 0; kill_number < times; ++kill_number) {
      EXPECT_TRUE(eventually([&] {
        const ProcessSnapshot snapshot = take_snapshot(referee.pid(), 20);
        const auto bot = std::ranges::find(snapshot.threads, "python3", &Thread::name);
        return bot != snapshot.threads.end() && bot->state == 'S' && kill(bot->id, SIGKILL) == 0;
      }));
    }
    return referee.wait();
  };
  EXPECT_THAT(killed(1).out, HasSubstr("solved"));
  const Ended twice = killed(2);
  EXPECT_EQ(twice.status, 2);
  EXPECT_THAT(twice.err, HasSubstr("killed from outside"));
}

TEST_F(Machine, TheDefaultJobsFitTheQuotaAndTheFreeMemory) {
  const auto jobs = [&] { return read_capacity(here()).jobs(16, 512); };
  EXPECT_EQ(jobs(), 16);
  put("proc/meminfo", "MemTotal: 9999999 kB\nMemAvailable:    6291456 kB\n");
  EXPECT_EQ(jobs(), 12);
  put("proc/self/cgroup", "3:cpu,cpuacct:/not/visible\n0::/a/b\n");
  put("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
  put("sys/fs/cgroup/a/cpu.max", "850000 100000\n");
  EXPECT_EQ(jobs(), 8);
  put("sys/fs/cgroup/a/b/memory.max", "4294967296\n");
  put("sys/fs/cgroup/a/b/memory.current", "3221225472\n");
  put("sys/fs/cgroup/a/b/memory.stat", "anon 1\ninactive_file 1073741824\n");
  EXPECT_EQ(jobs(), 4);
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(jobs(), 1);
}

}  // namespace
}  // namespace maze::test
