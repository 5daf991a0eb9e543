#pragma once

#include <map>

#include "referee/core/animation.hpp"
#include "referee/render/art.hpp"

namespace maze {

// Paints an animation frame by frame, with a banner below it. The picture is about a thousand pixels wide at
// most.
class Painter {
 public:
  explicit Painter(const Scene& opening);

  const Art& art() const { return art_; }
  Size size() const { return canvas_.size(); }
  void apply(const AnimationFrame& frame);

  // The scene as it is now, with two lines of lettering. Valid until the next call.
  const Bitmap& picture(std::string_view caption, std::string_view verdict, Ink verdict_ink,
                        std::optional<Point> fault);

 private:
  struct Box {
    Point corner;
    Size size;
  };

  int cell_pixels() const { return pair_pixels_ - even_pixels_; }
  int edge(int tile) const;
  Point point_of(int index) const { return {index % tiles_.width, index / tiles_.width}; }
  Box box_of(Point tile) const;
  void paint_tile(int index, Tile tile);
  void paint_mark(Point tile, const CellMark& mark);
  void paint_arrow(Heading heading);
  void paint_marker(const Sprite& sprite, Point tile);
  // Centred on `centre`, and cut to `width` pixels.
  void write(std::string_view text, Point centre, int width, int scale, Ink ink);

  Art art_;
  Ink ground_;
  Size tiles_;
  // A pair of tiles, an even and an odd one, takes `pair_pixels_` / `pairs_` pixels.
  int even_pixels_ = 0;
  int pair_pixels_ = 0;
  int pairs_ = 1;
  Point origin_;
  Bitmap canvas_;
  Bitmap picture_;
  std::map<int, Tile> landmarks_;  // Only where tiles are too small for their sprites.
  std::map<int, CellMark> marks_;
  Point focus_;
  std::optional<Heading> heading_;
};

}  // namespace maze
