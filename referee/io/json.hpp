#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace maze {

using Json = nlohmann::json;

// Bytes that are not UTF-8 become U+FFFD.
inline std::string json_text(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// Like get(), which would cast any number to an integer, however large.
template <typename Value>
Value value_of(const Json& json) {
  if (std::is_integral_v<Value> && !json.is_number_integer())
    throw std::runtime_error("a whole number in it is damaged");
  return json.get<Value>();
}

template <typename Value>
std::optional<Value> optional_field(const Json& object, const char* name) {
  const auto field = object.find(name);
  return field == object.end() || field->is_null() ? std::nullopt : std::optional(value_of<Value>(*field));
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// Throws unless `json` is of the named format, in a version that this release knows.
inline void require_format(const Json& json, const std::string& format, int newest_version) {
  if (!json.is_object() || optional_field<std::string>(json, "format") != format) {
    throw std::runtime_error("it is not in the " + format + " format");
  }
  const auto version = value_of<std::int64_t>(json.at("version"));
  if (version < 1 || version > newest_version) {
    throw std::runtime_error("it is in version " + std::to_string(version) +
                             " of its format, from a newer release; " + "this one reads up to version " +
                             std::to_string(newest_version));
  }
}

}  // namespace maze
