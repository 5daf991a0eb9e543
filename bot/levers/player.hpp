#pragma once

#include "bot/options.hpp"

namespace maze::bot {

void host_levers(const Options& options);

}  // namespace maze::bot
