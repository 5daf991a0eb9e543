#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "referee/core/game_state.hpp"

namespace maze {

// Fills the {names} of an HTML template with fmt::arg values, which must already be markup.
template <typename... Fields>
std::string fill(std::string_view html_template, const Fields&... fields) {
  return fmt::vformat(html_template, fmt::make_format_args(fields...));
}

// A whole page that needs nothing from outside. `title` is text and `body` is markup.
std::string html_page(std::string_view title, std::string_view body, std::string_view extra_style = "");

std::string script_html(std::string_view script);
std::string verdict_html(Verdict verdict);
// The verdict with its message, times and stderr.
std::string result_html(const Result& result);
// The step-through replay. A page can hold one.
std::string player_html(const GameState& state);

}  // namespace maze
