// Loading the libraries for archives, the web and storage would slow down every start. So the commands
// that need them are linked only into a second program, which is otherwise the same, and it takes over.
#include "referee/cli/inputs.hpp"

namespace maze {
namespace {

[[noreturn]] void hand_off(Options options) {
  std::vector<char*> words;
  for (std::string& word : options.command_line) words.push_back(word.data());
  words.push_back(nullptr);
  const fs::path program = own_folder() / "maze-referee-full";
  execv(program.c_str(), words.data());
  throw_errno("start " + program.string());
}

}  // namespace

int run_grade(const Options& options) { hand_off(options); }
int run_serve(const Options& options) { hand_off(options); }

}  // namespace maze
