#pragma once

#include <map>

#include "referee/grade/download/items.hpp"

namespace maze {

// The names near the top of a download, alike for a folder and its archive.
class Listing {
 public:
  struct Entry {
    PathParts path;
    bool is_folder;

    const std::string& name() const { return path.back(); }
    bool is_code() const;
    // Whether it could hold a program.
    bool is_work() const;
  };

  using Entries = std::vector<Entry>;

  // `skipped` is not part of it.
  Listing(fs::path download, fs::path skipped);

  const fs::path& download() const { return download_; }
  Entries entries_in(const PathParts& folder) const;
  Entries work_in(const PathParts& folder) const;
  // Reads the scripts in the folder to find one that another imports. Empty if there is none.
  std::string imported_script(const PathParts& folder) const;

 private:
  void add(const Item& item);

  fs::path download_;
  fs::path skipped_;
  std::map<PathParts, std::map<std::string, bool>> children_;  // Whether each is a folder.
};

}  // namespace maze
