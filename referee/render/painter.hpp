#pragma once

#include <map>

#include "referee/render/art.hpp"

namespace maze {

// Paints a animation frame by frame, with a banner below it. The picture is about a thousand pixels wide at
// most.
class Painter {
 public:
  explicit Painter(const Scene& opening);

  Size size() const { return canvas_.size(); }
  void apply(const AnimationFrame& frame);

  // The tiles as they are now, with two lines of lettering. Valid until the next call.
  const Bitmap& picture(std::string_view caption, std::string_view verdict, Ink verdict_ink,
                        std::optional<Point> fault);

 private:
  struct Box {
    Point corner;
    Size size;
  };

  int edge(int tile) const;
  Box box_of(Point tile) const;
  void paint_tile(int index, Tile tile);
  void paint_marker(const Sprite& sprite, Point tile);
  void write(std::string_view text, int line, Ink ink);

  Size tiles_;
  // A pair of tiles, an even and an odd one, takes `pair_pixels_` / `pairs_` pixels.
  int even_pixels_ = 0;
  int pair_pixels_ = 0;
  int pairs_ = 1;
  Point origin_;
  Bitmap canvas_;
  Bitmap picture_;
  std::map<int, Tile> landmarks_;  // Only where tiles are too small for their sprites.
};

}  // namespace maze
