#pragma once

#include <map>

#include "referee/grade/names.hpp"
#include "referee/grade/unpacker.hpp"

namespace maze {

// Works out from all the paths in a download whose each one is.
class DownloadIndex {
 public:
  struct Place {
    HandIn hand_in;
    PathParts inside;  // The path within the submission.
  };

  DownloadIndex(const fs::path& download, const fs::path& skipped);

  // Nothing for clutter, and for the folders around the hand-ins.
  std::optional<Place> place_of(const PathParts& path) const;
  // Whether the same student has uploaded the same file again.
  bool is_superseded(const HandIn& hand_in) const;

 private:
  void add(const Item& item);
  bool is_wrapper(const PathParts& folder, bool is_archive);

  std::map<PathParts, std::map<std::string, bool>> children_;  // Whether each is a folder.
  std::map<PathParts, HandIn> hand_ins_;
  std::map<std::pair<std::string, std::string>, std::uint64_t> latest_upload_;
};

}  // namespace maze
