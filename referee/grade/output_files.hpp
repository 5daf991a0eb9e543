#pragma once

#include <mutex>
#include <set>

#include "referee/io/files.hpp"

namespace maze {

// Writes files in a folder, but never over one that someone has edited. Threads may share it.
// A log holds a digest of everything that was ever written, so any other content is an edit.
class OutputFiles {
 public:
  OutputFiles(fs::path folder, fs::path log);

  // Returns the name that it got: an edited grades.csv gets a grades.new.csv beside it.
  fs::path write(fs::path name, std::string_view content);
  void remove(const fs::path& name);

 private:
  bool is_edited(const fs::path& name);

  fs::path folder_;
  fs::path log_;
  std::mutex mutex_;
  std::set<std::string> digests_;
};

}  // namespace maze
