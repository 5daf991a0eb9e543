#pragma once

#include "referee/cli/commands.hpp"

namespace maze {

std::string usage_of(const CommandSpec& command);
std::string overview_help(const GameTable& games);
std::string command_help(const CommandSpec& command, const GameTable& games);
// With the parameters of all games.
std::vector<std::string> option_names(const CommandSpec& command, const GameTable& games);

}  // namespace maze
