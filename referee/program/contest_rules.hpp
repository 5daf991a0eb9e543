#pragma once

#include <optional>

#include "referee/core/result.hpp"
#include "referee/program/toolchain.hpp"

namespace maze {

RunFailure not_one_python_file();

// Has Python parse the code, without running it. Nothing if it keeps the rules.
std::optional<RunFailure> check_contest_rules(Worker& worker, const Toolchain& toolchain, const Tool& python,
                                              std::string_view code);

}  // namespace maze
