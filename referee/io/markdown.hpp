#pragma once

#include <string>
#include <string_view>

namespace maze {

// Any HTML of its own is left out, and so is a link that could run a script.
std::string markdown_as_html(std::string_view text);
std::string markdown_as_latex(std::string_view text);

}  // namespace maze
