// Keeps text from a bot, a file name or a form as text, wherever it is shown.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace maze {

// Valid UTF-8 with no control or reordering characters: those are spelled out, as in \x1b.
std::string printable(std::string_view text);
// The same, but keeping line ends and tabs.
std::string printable_lines(std::string_view text);
// The start of `text`, printable and in backticks.
std::string excerpt(std::string_view text);

// For HTML and XML, in content or in a quoted attribute.
std::string markup_text(std::string_view text);
std::string markdown_text(std::string_view text);
// One CSV field that no spreadsheet runs as a formula.
std::string csv_text(std::string_view text);
// A command that a POSIX shell splits back into `words`.
std::string shell_command(std::span<const std::string> words);

std::string base64(std::string_view bytes);

// "1 step", "2 steps".
std::string counted(std::integral auto count, std::string_view noun, std::string_view plural_ending = "s") {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : plural_ending);
}

}  // namespace maze
