#include "referee/program/installation.hpp"

#include <set>

#include "referee/program/tools.hpp"

namespace maze {
namespace {

fs::path own_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

// The programs lie in PREFIX/libexec/maze-referee, with links in PREFIX/bin. Hiding a file means a rule for
// each of its neighbours at every launch, and /usr/bin and /usr/share/doc have thousands.
void add_installation_at(const fs::path& folder, std::vector<fs::path>& paths) {
  const bool is_installed = folder.parent_path().filename() == "libexec";
  const fs::path prefix = is_installed ? folder.parent_path().parent_path() : folder.parent_path();
  paths.insert(paths.end(), {folder / "maze-bot", folder / "maze-referee"});
  const fs::path docs = prefix / "share/doc";
  if (fs::exists(docs / "maze-referee")) paths.push_back(docs);
}

void add_source_tree(std::vector<fs::path>& paths) {
  const fs::path tree = MAZE_SOURCE_TREE;
  // Users keep bots of their own in a checkout, so the rest of it is like any other folder.
  for (const char* part : {".git", "bot", "docs", "mazes", "protocol", "referee", "tests", "CMakeLists.txt"})
    paths.push_back(tree / part);
  std::error_code gone;
  for (const auto& entry : fs::directory_iterator(tree, gone)) {
    if (fs::exists(entry.path() / "bin/maze-bot", gone)) paths.push_back(entry.path());
  }
  if (tree != MAZE_BUILD_TREE) paths.emplace_back(MAZE_BUILD_TREE);
}

}  // namespace

fs::path reference_bot() { return own_folder() / "maze-bot"; }

std::vector<fs::path> solution_paths() {
  std::vector<fs::path> search = search_path();
  search.insert(search.end(), {"/usr/local/bin", "/usr/bin"});
  std::set<fs::path> folders{own_folder()};
  for (const fs::path& folder : search) {
    if (is_executable_file(folder / "maze-bot"))
      folders.insert(fs::canonical(folder / "maze-bot").parent_path());
  }

  std::vector<fs::path> paths;
  for (const fs::path& folder : folders) add_installation_at(folder, paths);
  add_source_tree(paths);
  return canonical_paths(paths);
}

}  // namespace maze
