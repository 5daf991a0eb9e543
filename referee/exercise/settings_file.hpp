#pragma once

#include <yaml-cpp/yaml.h>

#include "referee/exercise/package.hpp"

namespace maze {

// A map in one of a package's YAML files. Its errors are BadPackage, with the file and the key.
class SettingsFile {
 public:
  using Names = std::initializer_list<std::string_view>;

  // A file that is not there has no keys.
  explicit SettingsFile(const fs::path& file);

  bool has_key(const char* key) const { return map_.IsMap() && map_[key]; }
  // Whether it has the key, with a value that is not empty.
  bool has(const char* key) const;
  bool has_map(const char* key) const { return has(key) && map_[key].IsMap(); }
  SettingsFile section(const char* key) const;
  // Of a map by language, the English one or else the first.
  std::string text(const char* key) const;
  // A list, or a text to be split at its spaces.
  std::vector<std::string> words(const char* key) const;
  std::optional<double> number(const char* key, double least, double most) const;

  // A key that is misspelt or not supported might have changed a verdict.
  void allow_only(Names keys) const;
  [[noreturn]] void refuse(const std::string& cause) const { throw BadPackage(file_, cause); }

 private:
  SettingsFile(fs::path file, const YAML::Node& map);

  fs::path file_;
  YAML::Node map_;
};

}  // namespace maze
