// What `time` and `report` both print and write.
#pragma once

#include "referee/cli/options.hpp"
#include "referee/io/json.hpp"
#include "referee/sweep/exports.hpp"

namespace maze {

struct Conclusion {
  std::string title;
  const Tally& tally;
  CaseNamer name_case;
  // The command that plays a bot, by its name, on a case.
  std::function<std::string(const std::string& bot, std::size_t index)> repeat_command;
  Json fields;                       // For the JSON.
  std::vector<std::string> notes{};  // For below the table.
  std::string missing{};             // What keeps the results from being complete.
};

// Returns the exit status. With --baseline, the first bot is that, and the others only have to be no worse.
int conclude(const Options& options, Conclusion conclusion);

}  // namespace maze
