#pragma once

#include <cstdint>
#include <string>

namespace maze {

// What the name of a file or folder at the top of a download says about it.
struct HandIn {
  std::string id;
  std::string name;
  std::string file;  // The student's own name for it. Empty for a folder that only holds their files.
  bool is_from_course_site = false;
  bool is_late = false;
  std::uint64_t upload = 0;  // Of two with the same `file`, the higher is the later.
};

HandIn read_hand_in(const std::string& entry, bool is_folder);
// For a name that only looks like one from a course site.
HandIn plain_hand_in(const std::string& entry, bool is_folder);

// The name without an ending such as .zip or .tar.gz, or nothing if it has none.
std::string archive_stem(const std::string& name);

// A file name that is safe anywhere, and different for different ids.
std::string slug_of(const std::string& id);

}  // namespace maze
