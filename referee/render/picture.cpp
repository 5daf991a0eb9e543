#include "referee/render/picture.hpp"

#include <fmt/format.h>

namespace maze {
namespace {

struct Glyph {
  std::string text;
  std::string colour{};  // An SGR code.
};

Glyph tile_glyph(const Scene& scene, Point at) {
  const TileKind& kind = scene.tile_set->kinds.at(scene.tiles[at]);
  std::string_view text = kind.glyph;
  if (scene.style() == Style::thin_walls && !is_cell(at) && !kind.line_glyphs[0].empty()) {
    const auto& [post, horizontal, vertical] = kind.line_glyphs;
    text = at.y % 2 == 1 ? vertical : at.x % 2 == 1 ? horizontal : post;
  }
  return {std::string(text), std::string(kind.glyph_colour)};
}

// Other characters may take any number of columns.
std::string ascii_start(const std::string& label, std::size_t columns) {
  std::string text = label.substr(0, columns);
  for (char& c : text) c = static_cast<unsigned char>(c) < 128 ? c : '?';
  return text;
}

int columns_of(const Scene& scene, Point at) {
  if (scene.style() == Style::blocks) return 2;
  return at.x % 2 == 1 ? scene.tile_set->cell_columns : 1;
}

Glyph glyph_at(const Scene& scene, Point at) {
  const bool is_wide = scene.style() == Style::blocks;
  if (at == scene.fault) return {std::string(fault_glyph(scene.style())), "1;97;41"};
  if (at == scene.focus && scene.heading) {
    constexpr std::array arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    return {std::string(arrows.at(*scene.heading)) + (is_wide ? " " : ""), "1;36"};
  }
  Glyph glyph = tile_glyph(scene, at);
  const auto marked = scene.marks.find(scene.tiles.index(at));
  if (marked == scene.marks.end() || at == scene.focus) return glyph;

  const auto& [colour, label] = marked->second;
  // An emoji would hide the colour behind it.
  if (is_wide) glyph.text = fmt::format("{:2}", ascii_start(label.empty() ? ".." : label, 2));
  if (!is_wide && !label.empty()) glyph.text = ascii_start(label, columns_of(scene, at));
  if (colour) {
    const std::uint32_t rgb = mark_colours.at(*colour).rgb;
    glyph.colour = fmt::format("30;48;2;{};{};{}", rgb >> 16U, rgb >> 8U & 0xFFU, rgb & 0xFFU);
  }
  return glyph;
}

struct Span {
  int first;
  int count;
};

// `stride` keeps a window on thin walls beginning and ending with a wall.
Span window(int tiles, int room, int centre, int stride) {
  const int count = std::min(tiles, std::max(room, 3) - (stride == 2 && room % 2 == 0 ? 1 : 0));
  return {std::clamp(centre - count / 2, 0, tiles - count) / stride * stride, count};
}

}  // namespace

std::string_view fault_glyph(Style style) { return style == Style::blocks ? "💥" : "!"; }

std::string draw_picture(const Scene& scene, const Viewport& viewport) {
  const int stride = scene.style() == Style::thin_walls ? 2 : 1;
  const Point centre = scene.fault.value_or(scene.focus);
  const int columns_a_pair = columns_of(scene, {0, 0}) + columns_of(scene, {1, 0});
  const Span columns =
      window(scene.tiles.width(), 2 * viewport.characters.width / columns_a_pair, centre.x, stride);
  const Span rows = window(scene.tiles.height(), viewport.characters.height, centre.y, stride);

  std::string text;
  for (int y = rows.first; y < rows.first + rows.count; ++y) {
    for (int x = columns.first; x < columns.first + columns.count; ++x) {
      Glyph glyph = glyph_at(scene, {x, y});
      if (scene.tile_set->cell_columns > 1)
        glyph.text = fmt::format("{:^{}}", glyph.text, columns_of(scene, {x, y}));
      if (viewport.has_colour && !glyph.colour.empty()) {
        text += fmt::format("\x1b[{}m{}\x1b[0m", glyph.colour, glyph.text);
      } else {
        text += glyph.text;
      }
    }
    text += '\n';
  }
  if (Size{columns.count, rows.count} == scene.tiles.size()) return text;
  return text + fmt::format("(rows {}-{} of {}, columns {}-{} of {})\n", rows.first / stride + 1,
                            (rows.first + rows.count) / stride, scene.tiles.height() / stride,
                            columns.first / stride + 1, (columns.first + columns.count) / stride,
                            scene.tiles.width() / stride);
}

}  // namespace maze
