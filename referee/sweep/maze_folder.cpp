#include "referee/sweep/maze_folder.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <map>
#include <set>

#include "referee/io/digest.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

constexpr const char* top_group = "mazes";

std::set<fs::path> visible_files_under(const fs::path& folder) {
  std::set<fs::path> files;
  std::uintmax_t bytes = 0;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.insert(entry->path());
      bytes += entry->file_size();
    }
    if (files.size() > max_folder_mazes || bytes > max_folder_bytes) {
      throw std::invalid_argument(fmt::format("{} is over the limit of {} files and {} MiB", folder.string(),
                                              max_folder_mazes, max_folder_bytes / mebibyte));
    }
  }
  return files;
}

std::vector<NamedMaze> in_turns(const std::vector<NamedMaze>& mazes) {
  std::map<std::string, std::vector<NamedMaze>> groups;
  for (const NamedMaze& each : mazes) groups[each.group].push_back(each);
  std::vector<NamedMaze> ordered;
  for (std::size_t round = 0; !groups.empty(); ++round) {
    for (const auto& [group, files] : groups) ordered.push_back(files[round]);
    std::erase_if(groups, [&](const auto& group) { return group.second.size() == round + 1; });
  }
  return ordered;
}

}  // namespace

MazeFolder folder_of(const GamePackage& package) {
  return {package.folder / "data", in_turns(package.cases), own_cases_digest};
}

MazeFolder read_maze_folder(const MatchSettings& settings, const fs::path& path) {
  std::vector<NamedMaze> mazes;
  Digest digest;
  for (const fs::path& file : visible_files_under(path)) {
    if (settings.game->package && file.extension() != ".in" && file.extension() != ".txt") continue;
    const fs::path name = file.lexically_relative(path);
    const std::string group = name.has_parent_path() ? name.begin()->string() : top_group;
    try {
      const MazePtr maze = read_maze(settings, file);
      mazes.push_back({name, group, maze});
      digest.add(name.native()).add(maze->identity());
    } catch (const BadMazeFile& error) {
      spdlog::warn("skipping {}", printable(error.what()));
    }
  }
  if (mazes.empty())
    throw std::invalid_argument(
        fmt::format("there is no maze for {} in {}", settings.game->name, path.string()));
  return {path, in_turns(mazes), digest.hex()};
}

}  // namespace maze
