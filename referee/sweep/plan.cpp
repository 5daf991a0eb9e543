#include "referee/sweep/plan.hpp"

#include <fmt/format.h>

#include "referee/io/escape.hpp"
#include "referee/io/json.hpp"

namespace maze {
namespace {

// Counts the changes to which case of a hard series is which.
constexpr int hard_series_version = 2;

struct PlaceInGroup {
  const CaseGroup* group;
  std::size_t index;
};

// The fixed files are cases 0, 2, 4 and so on, while they last. The generated groups share the rest.
PlaceInGroup place_in_hard_series(const MatchSettings& settings, std::size_t index) {
  std::vector<PlaceInGroup> files;
  std::vector<PlaceInGroup> round;
  for (const CaseGroup& group : settings.game->groups) {
    for (std::size_t i = 0; i < group.files.size() && settings.parameters.empty(); ++i)
      files.push_back({&group, i});
    for (std::size_t i = 0; group.generate && std::cmp_less(i, group.share); ++i)
      round.push_back({&group, i});
  }
  if (round.empty())
    throw std::invalid_argument(settings.game->name + " cannot generate mazes; give it --mazes DIR");
  if (index % 2 == 0 && index / 2 < files.size()) return files[index / 2];

  const std::size_t generated_before = index - std::min(files.size(), (index + 1) / 2);
  const auto [group, place_in_round] = round[generated_before % round.size()];
  return {group, generated_before / round.size() * group->share + place_in_round};
}

}  // namespace

MazePtr Plan::maze(std::size_t index) const {
  if (folder) return folder->files.at(index).maze;
  Random random = Random::for_item(seed, index);
  if (!is_hard) return settings.game->generate_maze(settings.parameters, random);
  const auto [group, number] = place_in_hard_series(settings, index);
  return group->generate ? group->generate(settings.parameters, number, random)
                         : settings.game->parse(group->files[number], settings.parameters);
}

std::vector<MazePtr> Plan::all_mazes() const {
  std::vector<MazePtr> mazes;
  while (mazes.size() < count) mazes.push_back(maze(mazes.size()));
  return mazes;
}

std::string Plan::group(std::size_t index) const {
  if (folder) return folder->files.at(index).group;
  return is_hard ? place_in_hard_series(settings, index).group->name : "ordinary";
}

std::string Plan::name(std::size_t index) const {
  return folder ? printable(folder->files.at(index).name) : fmt::format("case {}", index);
}

std::string Plan::source() const {
  return folder ? "from " + printable(folder->path.native()) : fmt::format("seed {}", seed);
}

Json Plan::identity(bool confined) const {
  Json json{{"game", settings.game->name},
            {"options", settings.parameters.words()},
            {"time_limit_s", settings.limits.time_s},
            {"memory_limit_mib", settings.limits.memory_mib},
            {"hard_cases", is_hard},
            {"seed", seed},
            {"count", count},
            {"confined", confined}};
  if (settings.game->package) json["exercise"] = settings.game->package->digest();
  if (folder) json["mazes"] = folder->digest;
  if (is_hard && !folder) json["series"] = hard_series_version;
  return json;
}

std::string plan_difference(const Json& found, const Json& wanted) {
  Json both = found;
  both.update(wanted);
  for (const auto& [key, unused] : both.items()) {
    const Json old_value = found.value(key, Json());
    const Json new_value = wanted.value(key, Json());
    if (old_value == new_value) continue;
    if (key == "bots") return "its bots differ, or one has changed";
    if (key == "exercise") return "its exercise has changed since";
    if (key == "mazes") return "its --mazes differ, or one has changed";
    if (key == "series") return "its seed gave other mazes, in another release";
    return fmt::format("its {} is {}, not {}", key, json_text(old_value), json_text(new_value));
  }
  return "its plan differs";
}

}  // namespace maze
