#pragma once

#include "referee/cli/commands.hpp"

namespace maze {

std::string usage_of(const CommandSpec& command);
std::string overview_help();
std::string command_help(const CommandSpec& command);

}  // namespace maze
