#include "referee/render/painter.hpp"

#include <cmath>
#include <numbers>

namespace maze {
namespace {

constexpr int most_pixels = 1000;
constexpr int least_width = 480;
constexpr int margin = 8;
constexpr int letter_scale = 2;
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

Painter::Painter(const Scene& opening)
    : art_(load_art(*opening.tile_set)),
      ground_(art_.tiles[opening.tile_set->ground].accent),
      tiles_(opening.tiles.size()),
      marks_(opening.marks),
      focus_(opening.focus),
      heading_(opening.heading) {
  const int longest = std::max(tiles_.width, tiles_.height);
  const bool is_thin = opening.style() == Style::thin_walls;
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
  canvas_ = Bitmap({width, edge(tiles_.height) + 2 * margin + banner_height}, art_.banner);
  for (int index = 0; index < tiles_.area(); ++index) {
    const Tile tile = opening.tiles[index];
    if (pairs_ == 1 || art_.tiles[tile].is_landmark) paint_tile(index, tile);
  }
  if (pairs_ == 1) return;
  // Walls finer than a pixel would be noise, so they give way to plain floor.
  for (int y = 0; y < edge(tiles_.height); ++y) {
    std::ranges::fill(canvas_.row(origin_.y + y).subspan(origin_.x, edge(tiles_.width)), ground_);
  }
}

int Painter::edge(int tile) const { return (tile / 2 * pair_pixels_ + tile % 2 * even_pixels_) / pairs_; }

Painter::Box Painter::box_of(Point tile) const {
  return {{origin_.x + edge(tile.x), origin_.y + edge(tile.y)},
          {std::max(1, edge(tile.x + 1) - edge(tile.x)), std::max(1, edge(tile.y + 1) - edge(tile.y))}};
}

void Painter::paint_tile(int index, Tile tile) {
  const Sprite& sprite = art_.tiles[tile];
  const auto [corner, size] = box_of(point_of(index));
  const int cell = cell_pixels();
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
  for (const auto& change : frame.tiles) paint_tile(change.index, change.after);
  for (const auto& change : frame.marks) marks_[change.index] = change.after;
  focus_ = frame.focus;
  heading_ = frame.heading;
}

// The tint replaces the background, which is the colour of the tile's corner, and so spares its sprite.
void Painter::paint_mark(Point tile, const CellMark& mark) {
  const auto [corner, size] = box_of(tile);
  const Ink background = picture_[corner];
  for (int y = 0; y < size.height && mark.colour; ++y)
    std::ranges::replace(picture_.row(corner.y + y).subspan(corner.x, size.width), background,
                         art_.tints.at(*mark.colour));
  const Point centre{corner.x + size.width / 2, corner.y + size.height / 2};
  if (size.height < sprite_side) return;
  constexpr int letter_pitch = 6;
  constexpr int row_pitch = 8;
  const std::string_view label = mark.label;
  const std::size_t in_first_row = size.width / letter_pitch;
  const bool has_room_to_spare = size.height >= 48 && 2 * label.size() <= in_first_row;
  if (label.size() <= in_first_row)
    return write(label, centre, size.width, has_room_to_spare ? 2 : 1, art_.banner);
  write(label, {centre.x, centre.y - row_pitch / 2}, size.width, 1, art_.banner);
  write(label.substr(in_first_row), {centre.x, centre.y + row_pitch / 2}, size.width, 1, art_.banner);
}

void Painter::paint_arrow(Heading heading) {
  const auto [corner, size] = box_of(focus_);
  const Point centre{corner.x + size.width / 2, corner.y + size.height / 2};
  const int radius = std::max(6, cell_pixels() * 2 / 5);
  const double angle = heading * std::numbers::pi / 4;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      // In radii: how far the pixel lies ahead of the centre, and to its side.
      const double ahead = (x * std::sin(angle) - y * std::cos(angle)) / radius;
      const double aside = std::abs(x * std::cos(angle) + y * std::sin(angle)) / radius;
      const bool is_in_triangle = ahead > -0.7 && aside < 0.4 * (1 - ahead);
      const Point at{centre.x + x, centre.y + y};
      if (is_in_triangle && picture_.contains(at)) picture_[at] = art_.player;
    }
  }
}

void Painter::paint_marker(const Sprite& sprite, Point tile) {
  const auto [corner, size] = box_of(tile);
  const int side = 2 * sprite_side;
  const Point place{std::clamp(corner.x + (size.width - side) / 2, 0, picture_.width() - side),
                    std::max(0, corner.y + (size.height - side) / 2)};
  stamp(picture_, sprite.picture, place, {side, side}, std::identity());
}

void Painter::write(std::string_view text, Point centre, int width, int scale, Ink ink) {
  const Size letter_size{5 * scale, 7 * scale};
  const int pitch = letter_size.width + scale;
  text = text.substr(0, width / pitch);
  Point at{centre.x - pitch * static_cast<int>(text.size()) / 2, centre.y - letter_size.height / 2};
  for (const unsigned char c : text) {
    const Bitmap& letter = art_.letters[c < 128 ? std::toupper(c) : ' '];
    if (letter.width() > 0) stamp(picture_, letter, at, letter_size, [ink](Ink) { return ink; });
    at.x += pitch;
  }
}

const Bitmap& Painter::picture(std::string_view caption, std::string_view verdict, Ink verdict_ink,
                               std::optional<Point> fault) {
  picture_ = canvas_;
  for (const auto& [index, mark] : marks_) paint_mark(point_of(index), mark);
  for (const auto& [index, tile] : landmarks_) paint_marker(art_.tiles[tile], point_of(index));
  if (heading_) paint_arrow(*heading_);
  if (fault) paint_marker(art_.fault, *fault);

  const int width = picture_.width() - 2 * margin;
  const Point first_line{picture_.width() / 2, picture_.height() - banner_height + line_pitch / 3};
  write(caption, first_line, width, letter_scale, art_.text);
  write(verdict, {first_line.x, first_line.y + line_pitch}, width, letter_scale, verdict_ink);
  return picture_;
}

}  // namespace maze
