#include "tests/support/support.hpp"

#include <fcntl.h>
#include <rapidcheck.h>
#include <spawn.h>
#include <sys/wait.h>

#include <boost/algorithm/string/replace.hpp>
#include <fstream>
#include <sstream>
#include <thread>

namespace maze::test {

fs::path source_path(const fs::path& relative) { return MAZE_SOURCE / relative; }
std::string sample_path(const std::string& name) { return source_path("tests/data/samples") / name; }
std::string slurp(const fs::path& file) { return read_file(file, 256 * mebibyte); }
std::string example(const std::string& name) { return slurp(source_path("docs/examples") / name); }
std::string sample(const std::string& name) { return slurp(sample_path(name)); }

Words lines_of(std::string_view text) {
  Words lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string replaced(std::string text, std::string_view old_text, std::string_view new_text) {
  boost::replace_all(text, old_text, new_text);
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

const Game& game_named(std::string_view name) { return built_in_games().named(name); }

MazePtr generate(std::string_view game, const std::map<std::string, std::string>& parameters,
                 Random& random) {
  return game_named(game).generate(game_named(game).parse_parameters(parameters), random);
}

MazePtr generate_in_group(const Game& game, std::string_view group, std::uint64_t index, Random& random) {
  return std::ranges::find(game.groups, group, &CaseGroup::name)->generate({}, index, random);
}

std::string size_text(int width, int height) { return std::to_string(width) + 'x' + std::to_string(height); }

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "nothing was thrown";
}

void for_all_sizes(int least_side, int most_side, const std::function<bool(int, int, Random&)>& holds) {
  setenv("RC_PARAMS", "seed=1", 0);
  EXPECT_TRUE(rc::check([&](std::uint32_t seed) {
    const int width = *rc::gen::inRange(least_side, most_side + 1);
    const int height = *rc::gen::inRange(least_side, most_side + 1);
    Random random(seed);
    RC_ASSERT(holds(width, height, random));
  }));
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

bool is_running(const std::string& marker) {
  return std::any_of(fs::directory_iterator("/proc"), {}, [&](const fs::directory_entry& entry) {
    std::string command;
    std::getline(std::ifstream(entry.path() / "cmdline"), command, '\1');
    return command.find(marker) != std::string::npos;
  });
}

Process::Process(const Words& words, const fs::path& folder, std::string_view input) {
  write_file(streams_.path() / "0", input);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    posix_spawn_file_actions_addopen(&actions, stream, (streams_.path() / std::to_string(stream)).c_str(),
                                     stream == 0 ? O_RDONLY : O_WRONLY | O_CREAT, 0666);
  }
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  // A shell starts background jobs with SIGINT ignored, and the tests may be one.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  const int error = posix_spawnp(&pid_, pointers[0], &actions, &attributes, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);
}

Process::~Process() {
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::string Process::output_so_far() const { return slurp(streams_.path() / "1"); }

Ended Process::wait() {
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  Ended ended{WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), output_so_far(),
              slurp(streams_.path() / "2")};
  EXPECT_THAT(ended.err, AllOf(Not(HasSubstr("Sanitizer")), Not(HasSubstr("runtime error:"))));
  return ended;
}

Ended Process::stop(int signal) {
  kill(pid_, signal);
  return wait();
}

InFolder::InFolder() {
  fs::create_directory(folder_);
  // The system's tools come before any version manager's, whose shims are slow to start.
  static const std::string search_path = std::string(MAZE_BIN ":/usr/bin:") + std::getenv("PATH");
  setenv("PATH", search_path.c_str(), 1);
  setenv("XDG_CACHE_HOME", (root_.path() / "cache").c_str(), 1);
}

std::string InFolder::put(const fs::path& name, std::string_view content) const {
  write_file(here() / name, content);
  return here() / name;
}

std::string InFolder::python_bot(const std::string& code, const std::string& name) const {
  return put(name, slurp(source_path("tests/bots/players.py")) + code + '\n');
}

Ended InFolder::referee(Words words, std::string_view input) const {
  words.insert(words.begin(), "maze-referee");
  return Process(words, here(), input).wait();
}

Json InFolder::referee_json(Words words) const {
  words.emplace_back("--json");
  const Ended ended = referee(words);
  if (ended.status != 0 && ended.status != 1) throw std::runtime_error("maze-referee failed: " + ended.err);
  return ended.json();
}

void InFolder::expect_refusal(const Words& words, std::string_view cause) const {
  const Ended ended = referee(words);
  EXPECT_EQ(ended.status, 2) << testing::PrintToString(words);
  EXPECT_THAT(ended.err, HasSubstr(cause)) << testing::PrintToString(words);
}

}  // namespace maze::test
