#pragma once

#include "referee/grade/mark.hpp"
#include "referee/io/descriptor.hpp"

namespace maze {

// The folder of --out, with the records that let a run resume. It is locked against other runs.
class MarksFolder {
 public:
  explicit MarksFolder(const fs::path& path);
  MarksFolder(const MarksFolder&) = delete;
  MarksFolder& operator=(const MarksFolder&) = delete;
  ~MarksFolder();

  const fs::path& path() const { return path_; }
  // An empty folder that lasts as long as this object.
  fs::path staging() const { return path_ / ".unpacked"; }
  // Relative to path().
  static fs::path feedback_page(const Submission& submission);
  static fs::path replay_file(const Submission& submission);

  std::optional<std::uint64_t> recorded_seed() const;
  // Throws if the folder holds marks that were made under another plan.
  void adopt(const Json& plan);

  // The mark of exactly these files, if they have one.
  std::optional<Mark> find(const Submission& submission, const std::string& fingerprint) const;
  void keep(const Submission& submission, const std::string& fingerprint, const Mark& mark) const;
  // Of this run and earlier ones.
  std::size_t marks_kept() const;

 private:
  fs::path record_of(const Submission& submission) const;

  fs::path path_;
  Descriptor lock_;
  Json plan_;
};

}  // namespace maze
