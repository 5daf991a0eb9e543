#include "referee/exercise/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "referee/exercise/package_files.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

YAML::Node load_yaml(const fs::path& file) {
  try {
    return YAML::Load(is_file(file) ? read_package_text(file) : "");
  } catch (const YAML::Exception& error) {
    throw BadPackage(file, fmt::format("line {} is not YAML: {}. Put a text that has a colon in quotes, and "
                                       "look for a tab, or a character pasted from a web page",
                                       error.mark.line + 1, error.msg));
  }
}

}  // namespace

SettingsFile::SettingsFile(const fs::path& file) : SettingsFile(file, load_yaml(file)) {}

SettingsFile::SettingsFile(fs::path file, const YAML::Node& map) : file_(std::move(file)), map_(map) {
  if (!map_.IsMap() && !map_.IsNull()) refuse("expected lines of the form `key: value`");
}

bool SettingsFile::has(const char* key) const {
  if (!has_key(key)) return false;
  return map_[key].size() > 0 || (map_[key].IsScalar() && !map_[key].Scalar().empty());
}

SettingsFile SettingsFile::section(const char* key) const {
  return {file_, has(key) ? map_[key] : YAML::Node()};
}

std::string SettingsFile::text(const char* key) const {
  if (!has(key)) return "";
  const YAML::Node value = map_[key];
  if (!value.IsMap()) return value.Scalar();
  return value["en"] ? value["en"].Scalar() : value.begin()->second.Scalar();
}

std::vector<std::string> SettingsFile::words(const char* key) const {
  if (!has(key)) return {};
  const YAML::Node value = map_[key];
  if (value.IsMap()) refuse(fmt::format("`{}` is supported only as a list or a text", key));
  std::vector<std::string> found;
  for (const YAML::Node& item : value) found.push_back(item.Scalar());
  for (const std::string_view word : words_in(value.Scalar())) found.emplace_back(word);
  return found;
}

std::optional<double> SettingsFile::number(const char* key, double least, double most) const {
  if (!has(key)) return std::nullopt;
  const std::optional<double> value = parse_number(map_[key].Scalar(), least, most);
  if (!value) refuse(fmt::format("`{}` takes a number from {} to {}, without a unit", key, least, most));
  return value;
}

void SettingsFile::allow_only(Names keys) const {
  std::set<std::string> seen;
  for (const auto& entry : map_) {
    const std::string key = entry.first.Scalar();
    if (!seen.insert(key).second) refuse(excerpt(key) + " is there twice");
    if (std::ranges::count(keys, key) == 0 && has(key.c_str()))
      refuse(fmt::format("{} is not supported, and could change a verdict. The keys here are {}",
                         excerpt(key), fmt::join(keys.begin(), keys.end(), ", ")));
  }
}

}  // namespace maze
