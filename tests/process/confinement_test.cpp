#include <netinet/in.h>
#include <sys/socket.h>

#include "referee/process/run.hpp"
#include "referee/process/sandbox.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

// A secret, a process and a listening port of the test's own, for forbidden.py to try.
class Confined : public InFolder {
 protected:
  Confined() {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    checked(bind(listener_.get(), generic, size) | listen(listener_.get(), 9) |
                getsockname(listener_.get(), generic, &size),
            "listen");
    words_ = {put("forbidden.py", slurp(source_path("tests/bots/forbidden.py"))),
              "at:" + put("private/secret.txt", "x"), std::to_string(bystander_.pid()),
              std::to_string(ntohs(address.sin_port))};
  }

  std::string bot() const {
    return "python3 '" + words_[0] + "' '" + words_[1] + "' " + words_[2] + ' ' + words_[3];
  }

  Descriptor listener_{socket(AF_INET, SOCK_STREAM, 0)};
  Process bystander_{{"sleep", "60"}, here()};
  Words words_;
};

TEST_F(Confined, OnEveryVersionOfLandlockABotCanSignalItselfAndNothingElse) {
  ASSERT_GT(landlock_version(), 0) << "these tests need a kernel with Landlock";
  Supervisor supervisor;
  Worker worker(supervisor);
  for (int version = 1; version <= std::min(6, landlock_version()); ++version) {
    Command command{.words = words_, .environment = {"LC_ALL=C.UTF-8"}};
    command.words.insert(command.words.begin(), "/usr/bin/python3");
    command.sandbox =
        std::make_shared<Sandbox>(std::make_shared<Confinement>(version), Access{.readable = {words_[0]}});
    std::string worked;
    const auto ran = run_tool(worker, command, {}, "", worked);
    EXPECT_EQ(worked, "signal itself\n") << "version " << version << ran.stderr_text;
  }
  EXPECT_EQ(get("private/secret.txt"), "x");
}

TEST_F(Confined, TheSameAttemptsWorkWithoutTheSandbox) {
  const Json result = referee_json({"match", "cave", bot(), "--no-sandbox"});
  EXPECT_THAT(result["message"].get<std::string>(), HasSubstr("`read,list,create,append to itself,remove"));
  EXPECT_EQ(result["confined"], false);
}

TEST_F(Confined, TheSameHoldsForThisUserAndForAnOrdinaryOne) {
  const auto complaint = [&](const std::string& as_user) {
    return shell(as_user + " ./maze-referee match cave \"" + bot() + "\" || true").out;
  };
  shell("cp " MAZE_BIN "/maze-referee .");
  EXPECT_THAT(complaint(""), HasSubstr("move 1, `signal itself` at"));
  if (geteuid() != 0) return;
  shell("chown -R 65534 .. && chmod 755 ..");
  EXPECT_THAT(complaint("setpriv --reuid 65534 --regid 65534 --clear-groups"),
              HasSubstr("move 1, `signal itself` at"));
}

// On 9p, a rule lasts no longer.
TEST_F(Confined, ASandboxHoldsOpenWhatItAllows) {
  const auto is_held = [&] {
    return std::any_of(fs::directory_iterator("/proc/self/fd"), {},
                       [&](const fs::path& descriptor) { return is_same_file(descriptor, words_[0]); });
  };
  std::optional<Sandbox> sandbox(std::in_place, std::make_shared<Confinement>(),
                                 Access{.readable = {words_[0]}});
  EXPECT_TRUE(is_held());
  sandbox.reset();
  EXPECT_FALSE(is_held());
}

TEST_F(Confined, AKernelWithoutLandlockIsRefused) {
  EXPECT_THAT(error_of([] { Confinement(0).version(); }), HasSubstr("--no-sandbox"));
}

TEST_F(Confined, TheMazeFileStaysHiddenInsideTheBotsOwnFolder) {
  put("bot/data.txt", "mine");
  put("bot/maps/mars.txt", sample("rover.txt"));
  put("bot/main.py", "assert open('data.txt').read() == 'mine'\nprint(open('maps/mars.txt').read())");
  const std::string message =
      referee_json({"match", "rover", "bot", "--maze", "bot/maps/mars.txt"})["message"];
  EXPECT_THAT(message, AllOf(HasSubstr("Permission denied: 'maps/mars.txt'"), HasSubstr("kept from bots")));
}

TEST_F(Confined, NoSubmissionBorrowsOurSolutionsButAUserMayNameThem) {
  shell("cmake --install " MAZE_BIN "/.. --prefix \"$PWD/prefix\"");
  const fs::path prefix = here() / "prefix";
  const auto verdict = [&](const std::string& bot) {
    return shell("PATH=$PWD/prefix/bin:$PATH maze-referee match cave " + bot +
                 " --allow-read . --allow-read " MAZE_SOURCE " --allow-read " MAZE_BIN " --json || true")
        .json()["verdict"];
  };
  for (const fs::path& secret : {prefix / "bin/maze-bot", prefix / "share/doc/maze-referee/README.md",
                                 source_path("bot/main.cpp"), fs::path(MAZE_BIN "/maze-bot")}) {
    python_bot("open('" + secret.string() + "', 'rb'); cave()");
    EXPECT_EQ(verdict("bot.py"), "crash") << secret;
  }
  put("bot.c", "#include \"" + source_path("bot/main.cpp").string() + "\"\n");
  EXPECT_THAT(referee({"match", "cave", "bot.c", "--allow-read", MAZE_SOURCE}).out,
              HasSubstr("kept from bots"));
  python_bot("open('private/secret.txt'); cave()");
  EXPECT_EQ(verdict("bot.py"), "solved");
  EXPECT_EQ(verdict("'maze-bot cave'"), "solved");
}

TEST_F(Confined, AllowReadOpensOneFile) {
  const std::string bot = python_bot("open('private/secret.txt'); cave()");
  EXPECT_EQ(referee_json({"match", "cave", bot})["verdict"], "crash");
  EXPECT_EQ(referee_json({"match", "cave", bot, "--allow-read", "private/secret.txt"})["verdict"], "solved");
}

TEST_F(Confined, ABotInheritsNeitherEnvironmentNorStackLimit) {
  python_bot(
      "import os, resource\n"
      "assert sorted(os.environ) == ['HOME', 'LC_ALL', 'PATH', 'PYTHONHASHSEED', 'TMPDIR'], os.environ\n"
      "assert resource.getrlimit(resource.RLIMIT_STACK) == (2**29, 2**29)\ncave()");
  const Ended ended = shell("ulimit -Ss 2048; SECRET=1 maze-referee match cave bot.py");
  EXPECT_EQ(ended.status, 0) << ended.out;
}

TEST_F(Confined, NoProcessOutlivesTheRefereeHoweverItEnds) {
  const std::string marker = "30.0" + std::to_string(getpid());
  put("bot.py", "import os, time\nif os.fork() == 0 and os.fork() == 0: os.execv('/bin/sleep', ['sleep', '" +
                    marker + "'])\ntime.sleep(30)");
  fs::create_directory(here() / "tmp");
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    Process referee({"env", "TMPDIR=tmp", "maze-referee", "time", "cave", "bot.py", "--results", "r.jsonl"},
                    here());
    ASSERT_TRUE(eventually([&] { return is_running(marker); }));
    EXPECT_EQ(referee.stop(signal).status, -signal);
    EXPECT_TRUE(eventually([&] { return !is_running(marker); }));
    EXPECT_EQ(get("r.jsonl"), "");
    EXPECT_TRUE(eventually([&] { return fs::is_empty(here() / "tmp"); }));
  }
}

}  // namespace
}  // namespace maze::test
