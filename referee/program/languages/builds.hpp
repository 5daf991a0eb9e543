// The functions that the rows of the language table name.
#pragma once

#include "referee/program/languages.hpp"

namespace maze {

// C and C++.
std::vector<MainFile> find_native_mains(Project& project, const Language& language);
Launch build_native(Project& project, const MainFile& main);
std::string native_warnings(Project& project);

std::vector<MainFile> find_java_mains(Project& project, const Language& language);
Launch build_java(Project& project, const MainFile& main);
std::vector<MainFile> find_jars(Project& project, const Language& language);
Launch build_jar(Project& project, const MainFile& main);

std::vector<MainFile> find_rust_mains(Project& project, const Language& language);
Launch build_rust(Project& project, const MainFile& main);

// Python and JavaScript.
std::vector<MainFile> find_script_mains(Project& project, const Language& language);
Launch build_python(Project& project, const MainFile& main);
Launch build_javascript(Project& project, const MainFile& main);

}  // namespace maze
