#pragma once

#include <span>

#include "referee/grade/output_files.hpp"
#include "referee/grade/records.hpp"
#include "referee/io/descriptor.hpp"

namespace maze {

// The folder of --out, with the records that let a run resume. It is locked against other runs.
class MarksFolder {
 public:
  explicit MarksFolder(const fs::path& path);

  // Of everyone who was marked there. It only reads, and the folder need not exist.
  static std::set<std::string> ids_in(const fs::path& path);

  const fs::path& path() const { return path_; }
  OutputFiles& outputs() { return outputs_; }
  std::map<std::string, Override> overrides() const;

  std::optional<std::uint64_t> recorded_seed() const;
  // What is given, and otherwise what earlier runs used, so that a class has one scheme.
  SchemeOptions with_recorded(SchemeOptions given) const;
  // Throws if the folder holds marks that were made under another plan. Those of version 1 are set aside.
  void adopt(const Json& plan);

  std::optional<Record> record_of(const std::string& id) const;
  void keep(const Record& record) const;
  // Those who were marked by earlier runs, and are not among `present`.
  std::vector<Graded> others_than(std::span<const Graded> present) const;

  History history_of(const std::string& id) const;
  void remember(std::span<const Graded> all, const Scheme& scheme);
  // From other users of this machine.
  void make_private() const;

 private:
  void set_version_1_aside();
  void save() const;

  fs::path path_;
  Descriptor lock_;
  OutputFiles outputs_;
  Json run_ = Json::object();
};

}  // namespace maze
