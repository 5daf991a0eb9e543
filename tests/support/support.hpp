// What the tests share: files, real subprocesses, and seeded properties.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "referee/games/games.hpp"
#include "referee/io/folders.hpp"
#include "referee/io/json.hpp"

namespace maze::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

fs::path source_path(const fs::path& relative);
std::string sample_path(const std::string& name);
std::string slurp(const fs::path& file);
std::string example(const std::string& name);
std::string sample(const std::string& name);
Words lines_of(std::string_view text);
std::string replaced(std::string text, std::string_view old_text, std::string_view new_text);
std::string repeated(std::string_view text, int times);

const Game& game_named(std::string_view name);
MazePtr generate(std::string_view game, const std::map<std::string, std::string>& parameters, Random& random);
MazePtr generate_in_group(const Game& game, std::string_view group, std::uint64_t index, Random& random);
std::string size_text(int width, int height);

// The message of what `action` throws, or "nothing was thrown".
std::string error_of(const std::function<void()>& action);

// Checks a property on a hundred seeds and sizes that RapidCheck picks, the same on every run, and shrinks a
// failure.
void for_all_sizes(int least_side, int most_side,
                   const std::function<bool(int width, int height, Random&)>& holds);

// Tries for half a minute.
bool eventually(const std::function<bool()>& condition);

// Whether any process has the marker in its command line.
bool is_running(const std::string& marker);

struct Ended {
  int status;  // The exit status, or minus the signal.
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
};

// A program that runs in `folder`, and is killed if it outlives this object.
class Process {
 public:
  Process(const Words& words, const fs::path& folder, std::string_view input = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  std::string output_so_far() const;
  Ended wait();
  Ended stop(int signal);

 private:
  ScratchFolder streams_;
  pid_t pid_ = 0;
};

// A test in a folder of its own, with the built programs first on the PATH.
class InFolder : public testing::Test {
 protected:
  InFolder();

  const fs::path& here() const { return folder_; }
  // Returns the whole path.
  std::string put(const fs::path& name, std::string_view content) const;
  std::string get(const fs::path& name) const { return slurp(here() / name); }
  // A Python bot that can use all of tests/bots/players.py.
  std::string python_bot(const std::string& code, const std::string& name = "bot.py") const;

  Ended referee(Words words, std::string_view input = "") const;
  Json referee_json(Words words) const;
  Ended shell(const std::string& script) const { return Process({"bash", "-ec", script}, here()).wait(); }
  // Exit status 2, with the cause on stderr.
  void expect_refusal(const Words& words, std::string_view cause) const;

 private:
  ScratchFolder root_;
  fs::path folder_ = root_.path() / "my wörk";
};

}  // namespace maze::test
