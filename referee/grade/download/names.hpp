// Reads the names that course sites give to files.
#pragma once

#include <string>

#include "referee/grade/download/layout.hpp"

namespace maze {

// What the name of a file or folder in a download says about it.
struct HandIn {
  std::string id;
  std::string name;
  std::string file;  // The student's own name for it. Empty for a folder that only holds their files.
  bool is_late = false;
  std::uint64_t upload = 0;  // The higher is the later.
  bool is_receipt = false;   // Blackboard's own record of an attempt.
  std::string section{};
};

// Nothing if the site would not write such a name.
std::optional<HandIn> read_site_name(DownloadLayout site, const std::string& entry, bool is_folder);
// For a file or folder that is named after its student.
HandIn read_plain_name(const std::string& entry, bool is_folder);

// Whether it is clutter. A student's name in Moodle may begin with a dot.
bool is_hidden(const std::string& entry);

// The name without an ending such as .zip or .tar.gz, or nothing if it has none.
std::string archive_stem(const std::string& name);

// A file name that is safe anywhere, and different for different ids.
std::string slug_of(const std::string& id);

}  // namespace maze
