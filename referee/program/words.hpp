// A bot that is given as a command.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "referee/io/files.hpp"

namespace maze {

// Splits a command at spaces, with a shell's quotes and backslashes but none of its expansions.
std::vector<std::string> split_words(std::string_view command);

// One word if the whole name is a file or a folder.
std::vector<std::string> words_of_bot(const std::string& name);

// Files that are a word, or follow the = in one. Never folders: `.` may well hold other people's work.
std::vector<fs::path> files_named_in(std::span<const std::string> words);
// The folders and jars after Java's -cp.
std::vector<fs::path> class_path_in(std::span<const std::string> words);

}  // namespace maze
