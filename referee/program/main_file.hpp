// Finds where a program starts. All of these may compile it, and throw UnclearProgram.
#pragma once

#include "referee/program/languages.hpp"
#include "referee/program/project.hpp"

namespace maze {

// Every file that `pattern` matches. With an empty pattern, every file at which a program could start, the
// likeliest first. There is at least one.
std::vector<MainFile> possible_main_files(Project& project, const std::string& pattern);

// The one that `pattern` matches, or with an empty pattern, the only likeliest one.
MainFile choose_main_file(Project& project, const std::string& pattern);

}  // namespace maze
