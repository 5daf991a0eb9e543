#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mazes/grid.hpp"

namespace maze::micromouse {

enum class Layer : std::uint8_t { walls, colours, texts };

// Up to the ten characters that the simulator shows, padded with zeros. All zeros is nothing.
using Value = std::array<char, 10>;

// One tile's change on one layer.
struct Stroke {
  std::int64_t moves;  // How many the mouse had made.
  Point tile;
  Layer layer;
  Value value;

  std::string_view text() const;
  // The command that makes it, with its line end.
  std::string command(Size tiles) const;
};

// The index in mark_colours for one of the simulator's letters.
std::optional<std::uint8_t> colour_for(char letter);

// What a mouse draws. Of all that it sends between two moves, only the net change is kept.
class Drawing {
 public:
  explicit Drawing(Size tiles);

  // Returns whether the line is a drawing command.
  bool read(std::string_view line);
  // Called before each move. Changes are put off while there have been too many, which bounds a replay.
  void record(std::int64_t moves);
  // In order, ending with those that are not recorded yet.
  std::vector<Stroke> strokes(std::int64_t moves) const;

 private:
  struct Slot {
    Value now{};
    Value recorded{};
    bool is_touched = false;
    bool is_used = false;
  };
  struct Sheet {
    Board<Slot> slots;
    std::vector<Point> touched{};  // Since the last record.
    std::vector<Point> used{};     // Since it was last cleared.
  };

  Sheet& sheet(Layer layer) { return sheets_[static_cast<std::size_t>(layer)]; }
  bool draw(Layer layer, bool sets, std::string_view arguments);
  void put(Layer layer, Point tile, std::string_view text);
  void clear(Layer layer);
  void add_changes(std::int64_t moves, std::vector<Stroke>& strokes) const;

  Size tiles_;
  std::array<Sheet, 3> sheets_;
  std::vector<Stroke> strokes_;
};

}  // namespace maze::micromouse
