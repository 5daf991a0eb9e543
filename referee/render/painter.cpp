#include "referee/render/painter.hpp"

namespace maze {
namespace {

constexpr int most_pixels = 1000;
constexpr int least_width = 480;
constexpr int margin = 8;
constexpr int letter_scale = 2;
constexpr int letter_pitch = 6 * letter_scale;
constexpr int line_pitch = 11 * letter_scale;
constexpr int banner_height = 2 * line_pitch;

// Stretches a bitmap over a rectangle, as far as that lies on the canvas.
template <typename Recolour>
void stamp(Bitmap& canvas, const Bitmap& bitmap, Point corner, Size size, Recolour recolour) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Ink ink = bitmap[{x * bitmap.width() / size.width, y * bitmap.height() / size.height}];
      const Point at{corner.x + x, corner.y + y};
      if (ink != no_ink && canvas.contains(at)) canvas[at] = recolour(ink);
    }
  }
}

}  // namespace

Painter::Painter(const Scene& opening) : tiles_(opening.tiles.size()) {
  const int longest = std::max(tiles_.width, tiles_.height);
  const bool is_thin = opening.style == Style::thin_walls;
  // Sprites stay crisp at whole multiples of their own size.
  for (const int cell : {96, 64, 48, 32, 16, 12, 8, 6, 5, 4, 3, 2, 1}) {
    even_pixels_ = is_thin ? std::max(1, cell / 8) : cell;
    pair_pixels_ = even_pixels_ + cell;
    if (edge(longest) <= (cell > 2 * sprite_side ? most_pixels * 3 / 4 : most_pixels)) break;
  }
  // In the largest mazes several tiles share a pixel.
  pairs_ = (edge(longest) + most_pixels) / (most_pixels + 1);

  const int width = std::max(least_width, edge(tiles_.width) + 2 * margin);
  origin_ = {(width - edge(tiles_.width)) / 2, margin};
  canvas_ = Bitmap({width, edge(tiles_.height) + 2 * margin + banner_height}, art().banner);
  for (int index = 0; index < tiles_.area(); ++index) {
    const Tile tile = opening.tiles[index];
    if (pairs_ == 1 || art()[tile].is_landmark) paint_tile(index, tile);
  }
  if (pairs_ == 1) return;
  // Walls finer than a pixel would be noise, so they give way to plain floor.
  for (int y = 0; y < edge(tiles_.height); ++y) {
    std::ranges::fill(canvas_.row(origin_.y + y).subspan(origin_.x, edge(tiles_.width)),
                      art()[Tile::floor].accent);
  }
}

int Painter::edge(int tile) const { return (tile / 2 * pair_pixels_ + tile % 2 * even_pixels_) / pairs_; }

Painter::Box Painter::box_of(Point tile) const {
  return {{origin_.x + edge(tile.x), origin_.y + edge(tile.y)},
          {std::max(1, edge(tile.x + 1) - edge(tile.x)), std::max(1, edge(tile.y + 1) - edge(tile.y))}};
}

void Painter::paint_tile(int index, Tile tile) {
  const Sprite& sprite = art()[tile];
  const auto [corner, size] = box_of({index % tiles_.width, index / tiles_.width});
  const int cell = pair_pixels_ - even_pixels_;
  const Ink ground = cell >= sprite_side / 2 ? sprite.background : sprite.accent;
  for (int y = 0; y < size.height; ++y) std::fill_n(&canvas_[{corner.x, corner.y + y}], size.width, ground);
  if (cell <= sprite_side && sprite.is_landmark) {
    landmarks_[index] = tile;
    return;
  }
  landmarks_.erase(index);
  if (cell >= sprite_side / 2 && sprite.picture.width() > 0)
    stamp(canvas_, sprite.picture, corner, size, std::identity());
}

void Painter::apply(const AnimationFrame& frame) {
  for (const AnimationFrame::Change& change : frame.changes) paint_tile(change.index, change.after);
}

void Painter::paint_marker(const Sprite& sprite, Point tile) {
  const auto [corner, size] = box_of(tile);
  const int side = 2 * sprite_side;
  const Point place{std::clamp(corner.x + (size.width - side) / 2, 0, picture_.width() - side),
                    std::max(0, corner.y + (size.height - side) / 2)};
  stamp(picture_, sprite.picture, place, {side, side}, std::identity());
}

void Painter::write(std::string_view text, int line, Ink ink) {
  text = text.substr(0, (picture_.width() - 2 * margin) / letter_pitch);
  Point at{(picture_.width() - letter_pitch * static_cast<int>(text.size())) / 2,
           picture_.height() - banner_height + line * line_pitch};
  for (const unsigned char c : text) {
    const Bitmap& letter = art().letters[c < 128 ? std::toupper(c) : ' '];
    stamp(picture_, letter, at, {letter.width() * letter_scale, letter.height() * letter_scale},
          [ink](Ink) { return ink; });
    at.x += letter_pitch;
  }
}

const Bitmap& Painter::picture(std::string_view caption, std::string_view verdict, Ink verdict_ink,
                               std::optional<Point> fault) {
  picture_ = canvas_;
  for (const auto& [index, tile] : landmarks_) {
    paint_marker(art()[tile], {index % tiles_.width, index / tiles_.width});
  }
  if (fault) paint_marker(art().fault, *fault);
  write(caption, 0, art().text);
  write(verdict, 1, verdict_ink);
  return picture_;
}

}  // namespace maze
