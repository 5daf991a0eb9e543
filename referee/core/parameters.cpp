#include "referee/core/parameters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "referee/io/escape.hpp"
#include "referee/io/text.hpp"

namespace maze {
namespace {

using Value = std::variant<int, double, Size, std::string>;

std::optional<Value> parse_size(std::string_view text, int least, int most) {
  const auto cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const auto width = parse_number(text.substr(0, cross), least, most);
  const auto height = parse_number(text.substr(cross + 1), least, most);
  if (!width || !height) return std::nullopt;
  return Size{*width, *height};
}

std::optional<Value> parse_value(const Parameter& parameter, const std::string& text) {
  switch (parameter.type) {
    case Parameter::Type::integer: return parse_number(text, parameter.least, parameter.most);
    case Parameter::Type::fraction: return parse_number<double>(text, parameter.least, parameter.most);
    case Parameter::Type::size: return parse_size(text, parameter.least, parameter.most);
    case Parameter::Type::choice: break;
  }
  if (std::ranges::count(parameter.choices, text) == 0) return std::nullopt;
  return text;
}

struct AsText {
  std::string operator()(Size size) const { return fmt::format("{}x{}", size.width, size.height); }
  std::string operator()(const auto& value) const { return fmt::format("{}", value); }
};

}  // namespace

std::string_view Parameter::placeholder() const {
  constexpr std::array<std::string_view, 4> by_type{"N", "FRACTION", "WxH", "NAME"};
  return by_type.at(static_cast<std::size_t>(type));
}

std::string Parameter::range() const {
  if (type == Type::choice) return fmt::format("one of {}", fmt::join(choices, ", "));
  return fmt::format("{} to {}{}", least, most, type == Type::size ? " a side" : "");
}

void Parameters::set(const Parameter& parameter, const std::string& text) {
  const std::optional<Value> value = parse_value(parameter, text);
  if (!value) {
    const bool is_size = parameter.type == Parameter::Type::size;
    throw std::invalid_argument(fmt::format("--{} takes {}{}, not {}", parameter.name,
                                            is_size ? "a width and a height, as in 21x15, of " : "",
                                            parameter.range(), excerpt(text)));
  }
  entries_.push_back({parameter.name, parameter.is_rule, *value});
}

Parameters Parameters::rules() const {
  Parameters kept = *this;
  std::erase_if(kept.entries_, [](const Entry& entry) { return !entry.is_rule; });
  return kept;
}

Parameters Parameters::without_rules() const {
  Parameters kept = *this;
  std::erase_if(kept.entries_, [](const Entry& entry) { return entry.is_rule; });
  return kept;
}

std::vector<std::pair<std::string, std::string>> Parameters::texts() const {
  std::vector<std::pair<std::string, std::string>> all;
  all.reserve(entries_.size());
  for (const Entry& entry : entries_) all.emplace_back(entry.name, std::visit(AsText(), entry.value));
  return all;
}

std::vector<std::string> Parameters::words() const {
  std::vector<std::string> all;
  for (const auto& [name, text] : texts()) all.insert(all.end(), {"--" + name, text});
  return all;
}

}  // namespace maze
