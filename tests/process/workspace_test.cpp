#include "tests/support/support.hpp"

namespace maze::test {
namespace {

using WorkingFolder = InFolder;

TEST_F(WorkingFolder, HoldsTheBotsFilesAndNothingFromAnotherMatch) {
  put("bot/data/route.txt", "mine");
  put("bot/src/debug.log", "old");
  python_bot(R"(
import mmap, os, tempfile
assert sorted(os.listdir()) == ["debug.log", "main.py"] and os.listdir("../data") == ["route.txt"]
assert open("debug.log").read() == "old" and open("../data/route.txt").read() == "mine"
assert os.environ["HOME"] == os.environ["TMPDIR"] == os.getcwd()
change = int.from_bytes(os.urandom(1), "big") % 4
if change == 0: open("debug.log", "w").write("new")
if change == 1: open(os.path.dirname(__file__) + "/../data/more", "w"); tempfile.mkdtemp()
if change == 2: os.rename("../data/route.txt", "moved")
if change == 3:
    with open("debug.log", "r+b") as log, mmap.mmap(log.fileno(), 0) as view: view[0] = view[0] + 1
cave())",
             "bot/src/main.py");
  for (const char* scratch : {"/dev/shm", "."}) {
    const Ended ended = shell(std::string("TMPDIR=") + scratch + " maze-referee time cave bot --count 30");
    EXPECT_EQ(ended.status, 0) << ended.out;
  }
  EXPECT_EQ(shell("find . -mindepth 1 -type f -o -empty | sort; cat bot/src/debug.log").out,
            "./bot/data/route.txt\n./bot/src/debug.log\n./bot/src/main.py\nold");
}

TEST_F(WorkingFolder, LeadsToAllowedFilesByTheirUsualPathsButCannotChangeThem) {
  put("common/data.txt", "theirs");
  python_bot(
      "assert open('../common/data.txt').read() == 'theirs'; open('log', 'w')\n"
      "try: open('../common/data.txt', 'w')\nexcept PermissionError: cave()",
      "work/bot.py");
  for (const char* allowed : {"../common/data.txt", "../common", ".."})
    EXPECT_EQ(shell(std::string("cd work; maze-referee match cave bot.py --allow-read ") + allowed).status, 0)
        << allowed;
  EXPECT_EQ(get("common/data.txt"), "theirs");
  EXPECT_FALSE(fs::exists(here() / "work/log"));
}

TEST_F(WorkingFolder, IsRemovedHoweverDeepOrLockedItIs) {
  std::optional<ScratchFolder> scratch(std::in_place, here());
  put("kept/file", "x");
  fs::create_symlink(here() / "kept", scratch->path() / "link");
  Process({"python3", "-c", "import os\nfor _ in range(2500): os.mkdir('deeper', 0o300); os.chdir('deeper')"},
          scratch->path())
      .wait();
  EXPECT_GT(folder_size(scratch->path(), mebibyte), mebibyte);
  scratch.reset();
  EXPECT_EQ(shell("find . -mindepth 1").out, "./kept\n./kept/file\n");
}

}  // namespace
}  // namespace maze::test
