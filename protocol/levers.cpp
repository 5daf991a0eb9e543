#include "protocol/levers.hpp"

#include "protocol/maze_file.hpp"
#include "protocol/text.hpp"

namespace maze::levers {
namespace {

// Each tile's open directions, and `*` for a lever.
constexpr std::array<std::array<std::string_view, 3>, 3> board{{
    {"es", "ew*", "sw"},
    {"nes*", "sw*", "ns*"},
    {"n", "n", ""},
}};

bool has(Point tile, char feature) {
  return board.at(tile.y).at(tile.x).find(feature) != std::string_view::npos;
}

}  // namespace

bool is_open(Point tile, Direction direction) { return has(tile, letter(direction)); }
bool has_lever(Point tile) { return has(tile, '*'); }
char letter(Direction direction) { return std::string_view("nesw")[ordinal(direction)]; }

std::string tile_name(Point tile) {
  return "(" + std::to_string(tile.x + 1) + "," + std::to_string(board_size.height - tile.y) + ")";
}

std::string Host::answer(std::string_view line) {
  const char reply = line.size() == 1 ? lower_case(line.front()) : '\0';
  if (asks_about_lever_) {
    asks_about_lever_ = false;
    if (reply != 'y') return menu();
    return "You received 1 coin, your total is now " + std::to_string(++coins_) + ".\n" + menu();
  }
  for (const Direction way : all_directions) {
    if (reply != letter(way) || !is_open(tile_, way)) continue;
    tile_ = step(tile_, way);
    if (is_won()) return "Victory! Total coins " + std::to_string(coins_) + ".\n";
    asks_about_lever_ = has_lever(tile_);
    return asks_about_lever_ ? "Pull a lever (y/n):\n" : menu();
  }
  return "Not a valid direction!\n" + menu();
}

std::string Host::menu() const {
  constexpr std::array names{"(N)orth", "(E)ast", "(S)outh", "(W)est"};
  std::string ways;
  for (const Direction way : all_directions) {
    if (is_open(tile_, way)) ways.append(ways.empty() ? "" : " or ").append(names[ordinal(way)]);
  }
  return "You can travel: " + ways + ".\nDirection:\n";
}

Script parse(std::string_view text) {
  constexpr std::size_t longest_line = 200;
  const std::vector<Row> lines = file_lines(text);
  Script script;
  Host host;
  int direction_lines = 0;
  for (const Row& row : lines) {
    if (host.is_won() && row.text.empty()) continue;
    if (host.is_won()) throw FormatError(row.line, "the script goes on after it has reached the goal");
    if (row.text.size() > longest_line) throw FormatError(row.line, "a line holds at most 200 bytes");
    if (row.text.find_first_of(std::string_view("\0\xFE\xFF", 3)) != std::string_view::npos ||
        row.text.starts_with("\uFEFF")) {
      throw FormatError(row.line, "this line is not plain text");
    }
    if (!host.asks_about_lever() && ++direction_lines > max_direction_lines) {
      throw FormatError(row.line,
                        "a script has at most " + std::to_string(max_direction_lines) + " direction lines");
    }
    host.answer(row.text);
    script.emplace_back(row.text);
  }
  if (!host.is_won()) {
    throw FormatError(lines.back().line, "the script ends on tile " + tile_name(host.tile()) +
                                             " and does not reach the goal " + tile_name(goal_tile));
  }
  return script;
}

std::string format(const Script& script) {
  std::string text;
  for (const std::string& line : script) text += line + '\n';
  return text;
}

}  // namespace maze::levers
