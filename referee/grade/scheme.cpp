#include "referee/grade/scheme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "protocol/text.hpp"
#include "referee/io/escape.hpp"

namespace maze {
namespace {

Weights default_weights(const Plan& plan) {
  Weights weights;
  if (plan.folder) {
    for (const NamedMaze& file : plan.folder->files) weights[file.group] = 1;
  } else {
    for (const CaseGroup& group : plan.settings.game->groups) weights[group.name] = group.weight;
  }
  return weights;
}

std::string list_weights(const Weights& weights) {
  std::vector<std::string> parts;
  for (const auto& [name, weight] : weights) parts.push_back(fmt::format("{}={}", printable(name), weight));
  return fmt::to_string(fmt::join(parts, ","));
}

// Groups such as secret/small can be named by their last part, or together by their first, which shares out
// its weight.
Weights with_whole_names(const Weights& chosen, const Weights& defaults) {
  Weights whole;
  for (const auto& [name, weight] : chosen) {
    std::vector<std::string> meant;
    for (const auto& [group, unused] : defaults) {
      if (group.starts_with(name + '/') || group.ends_with('/' + name)) meant.push_back(group);
    }
    if (defaults.contains(name) || meant.empty()) meant = {name};
    for (const std::string& group : meant) {
      if (!whole.emplace(group, weight / static_cast<double>(meant.size())).second)
        throw std::invalid_argument(fmt::format("--weights names the group {} twice", excerpt(group)));
    }
  }
  return whole;
}

}  // namespace

Weights parse_weights(std::string_view text) {
  Weights weights;
  while (!text.empty()) {
    std::string_view part = take_until(text, ',');
    const std::string name(trimmed(take_until(part, '=')));
    const std::optional<double> weight = parse_number(trimmed(part), 0.0, 1e6);
    if (!weight || !weights.emplace(name, *weight).second)
      throw std::invalid_argument("groups with a number each, as in hard=3,ordinary=1");
  }
  return weights;
}

Scheme::Scheme(const Plan& plan, SchemeOptions options) : options_(std::move(options)) {
  const Weights defaults = default_weights(plan);
  Weights weights = with_whole_names(options_.weights.value_or(Weights()), defaults);
  const Weights chosen = weights;
  weights.insert(defaults.begin(), defaults.end());

  std::map<std::string, std::size_t> places;
  double total = 0;
  for (std::size_t index = 0; index < plan.count; ++index) {
    const auto [place, is_new] = places.try_emplace(plan.group(index), groups_.size());
    if (is_new) total += groups_.emplace_back(GroupScore{place->first, weights.at(place->first)}).share;
    ++groups_[place->second].cases;
    group_of_case_.push_back(place->second);
  }
  for (const auto& [name, weight] : chosen) {
    if (!defaults.contains(name))
      throw std::invalid_argument(fmt::format("--weights: there is no group {}. The defaults are {}",
                                              excerpt(name), list_weights(defaults)));
    if (weight > 0 && !places.contains(name))
      throw std::invalid_argument(fmt::format("--weights: none of the {} is in the group {}",
                                              counted(plan.count, "case"), excerpt(name)));
  }
  if (total == 0) throw std::invalid_argument("--weights leaves no case with any weight");
  for (GroupScore& group : groups_) group.share /= total;
}

double Scheme::share_of(std::size_t index) const {
  const GroupScore& group = groups_[group_of_case_.at(index)];
  return group.share / static_cast<double>(group.cases);
}

std::vector<Scheme::GroupScore> Scheme::by_group(const Mark& mark) const {
  std::vector<GroupScore> scores = groups_;
  for (std::size_t index = 0; index < mark.played.size(); ++index) {
    GroupScore& score = scores[group_of_case_.at(index)];
    score.solved += mark.played[index].verdict == Verdict::solved ? 1 : 0;
    score.mean_credit += mark.played[index].credit / static_cast<double>(score.cases);
  }
  return scores;
}

double Scheme::earned(const Mark& mark) const {
  double grade = 0;
  for (const GroupScore& score : by_group(mark)) grade += 100 * score.share * score.mean_credit;
  return std::round(grade * 100) / 100;
}

}  // namespace maze
