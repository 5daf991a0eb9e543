#pragma once

#include "referee/grade/items.hpp"
#include "referee/grade/submissions.hpp"

namespace maze {

// The names in a path, without any that are empty or a dot.
using PathParts = std::vector<std::string>;
PathParts parts_of(const fs::path& path);
bool leads_outside(const PathParts& path);

// Builds one submission's folder. Whatever is wrong with the student's files becomes a note or its problem;
// only our own failures, such as a full disk, are thrown.
class Unpacker {
 public:
  explicit Unpacker(Submission submission) : submission_(std::move(submission)) {}

  // Returns whether more items are welcome.
  bool add(const PathParts& path, const Item& item, int nesting = 0);
  void note(std::string text);
  void mark_late() { submission_.is_late = true; }

  Submission finish() &&;

 private:
  void unpack_archive(const PathParts& path, std::string_view bytes, int nesting);
  void store(fs::path path, std::string_view content);

  Submission submission_;
  std::size_t bytes_left_ = max_submission_bytes;
};

}  // namespace maze
