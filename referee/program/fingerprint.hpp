// Digests by which a later run knows whether a program is still the same.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "referee/io/files.hpp"

namespace maze {

// Changes when the file is edited, replaced or removed. It is quick, but differs between machines.
std::string stamp_of(const fs::path& file);

// Words that name files count by their content and not their place, so that machines agree.
std::string digest_of_words(std::span<const std::string> words);

// The names and contents of the files at or under `paths`, without those under `skipped`. Past the first
// 256 MiB, files count by their stamps.
std::string digest_of_files(std::span<const fs::path> paths, const std::vector<fs::path>& skipped);

}  // namespace maze
