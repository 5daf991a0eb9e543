#pragma once

#include "referee/grade/download/items.hpp"
#include "referee/grade/download/submission.hpp"

namespace maze {

// Builds one submission's folder. Whatever is wrong with the student's files becomes a note or its problem;
// only our own failures, such as a full disk, are thrown.
class Unpacker {
 public:
  explicit Unpacker(Submission submission) : submission_(std::move(submission)) {}

  // Returns whether more items are welcome.
  bool add(const PathParts& path, const Item& item, int nesting = 0);
  void note(std::string text);
  Submission& submission() { return submission_; }

  Submission finish() &&;

 private:
  void unpack_archive(const PathParts& path, std::string_view bytes, int nesting);
  void store(fs::path path, std::string_view content);
  void note_links();
  void enter_lone_folders();

  Submission submission_;
  std::vector<fs::path> links_;
  std::size_t bytes_left_ = max_submission_bytes;
};

}  // namespace maze
