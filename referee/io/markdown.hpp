#pragma once

#include <string>
#include <string_view>

namespace maze {

std::string markdown_as_latex(std::string_view text);

}  // namespace maze
