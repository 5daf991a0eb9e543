#include "referee/sweep/plan.hpp"

#include <fmt/core.h>

#include "referee/io/json.hpp"

namespace maze {

Json Plan::identity(bool confined) const {
  return {{"game", settings.game->name},
          {"options", settings.parameters.words()},
          {"time_limit_s", settings.limits.time_s},
          {"memory_limit_mib", settings.limits.memory_mib},
          {"hard_cases", is_hard},
          {"seed", seed},
          {"count", count},
          {"confined", confined}};
}

std::string plan_difference(const Json& found, const Json& wanted) {
  for (const auto& [key, value] : wanted.items()) {
    const Json other = found.value(key, Json());
    if (other == value) continue;
    if (key == "bots") return "its bots differ, or one has changed";
    return fmt::format("its {} is {}, not {}", key, json_text(other), json_text(value));
  }
  return "its plan differs";
}

}  // namespace maze
