// Makes a program's stderr short enough to read. All results are safe to print.
#pragma once

#include <string>
#include <string_view>

namespace maze {

// Its first and last lines, with repeats folded.
std::string abridge_stderr(std::string_view text);

// The line in which a runtime or a sanitizer says what went wrong. Empty if there is none.
std::string cause_in_stderr(std::string_view text);

}  // namespace maze
