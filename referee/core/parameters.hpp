#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "mazes/direction.hpp"

namespace maze {

// Something about a game that a user can set, as --NAME VALUE.
struct Parameter {
  // Their values are an int, a double, a Size and a string.
  enum class Type : std::uint8_t { integer, fraction, size, choice };

  std::string name;
  Type type = Type::integer;
  int least = 0;  // Of a size, for each side.
  int most = 0;
  std::vector<std::string> choices{};
  std::string help;
  // A rule still matters once the maze is written down, so a replay keeps it. Others only shape the maze.
  bool is_rule = false;

  // Such as WxH.
  std::string_view placeholder() const;
  // Such as "2 to 99 a side".
  std::string range() const;

  friend bool operator==(const Parameter&, const Parameter&) = default;
};

// The parameters that the user has set. A game chooses the rest.
class Parameters {
 public:
  // Throws std::invalid_argument, saying what the parameter takes.
  void set(const Parameter& parameter, const std::string& text);

  template <typename Type>
  std::optional<Type> get(std::string_view name) const {
    for (const Entry& entry : entries_) {
      if (entry.name == name) return std::get<Type>(entry.value);
    }
    return std::nullopt;
  }

  bool empty() const { return entries_.empty(); }
  Parameters rules() const;
  Parameters without_rules() const;
  // Each name with its value as text, in the order in which they were set.
  std::vector<std::pair<std::string, std::string>> texts() const;
  // The same as command-line words.
  std::vector<std::string> words() const;

 private:
  struct Entry {
    std::string name;
    bool is_rule;
    std::variant<int, double, Size, std::string> value;
  };

  std::vector<Entry> entries_;
};

}  // namespace maze
