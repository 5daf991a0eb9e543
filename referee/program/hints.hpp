// The next step for a user whose program could not be started, or could not reach a file.
#pragma once

#include <string>
#include <vector>

#include "referee/process/sandbox.hpp"

namespace maze {

// For a file that is neither source code that we build nor an executable that the kernel can start.
// Empty if it can be started.
std::string why_not_runnable(const fs::path& file);

struct HintContext {
  fs::path start_folder;
  fs::path source_file;  // Set for a bot of one file, which could have been given with its folder.
  Access access;
  bool may_name_options = true;
};

// A paragraph to append to a failure, if this text from a compiler or a bot shows a remedy. Otherwise empty.
std::string find_hint(const HintContext& context, std::string_view text);

}  // namespace maze
