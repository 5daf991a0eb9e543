#include "referee/sweep/plan.hpp"

#include "referee/io/json.hpp"

namespace maze {

std::string Plan::identity(bool confined) const {
  return json_text({{"game", setting.game->name},
                    {"options", setting.options.words()},
                    {"time_limit_s", setting.limits.time_s},
                    {"memory_limit_mib", setting.limits.memory_mib},
                    {"hard_cases", is_hard},
                    {"seed", seed},
                    {"count", count},
                    {"confined", confined}});
}

}  // namespace maze
