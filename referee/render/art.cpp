#include "referee/render/art.hpp"

#include <map>
#include <sstream>

#include "embedded/render.hpp"

namespace maze {
namespace {

Bitmap turned_clockwise(const Bitmap& bitmap) {
  Bitmap turned = bitmap;
  for (int i = 0; i < bitmap.size().area(); ++i) {
    const Point at = bitmap.point(i);
    turned[{sprite_side - 1 - at.y, at.x}] = bitmap[i];
  }
  return turned;
}

Bitmap read_bitmap(std::istream& text, Size size, const std::map<char, Ink>& inks) {
  Bitmap bitmap(size, no_ink);
  for (int y = 0; y < size.height; ++y) {
    std::string row;
    text >> row;
    if (std::ssize(row) != size.width)
      throw std::logic_error("the art has a row of the wrong length: " + row);
    for (int x = 0; x < size.width; ++x) bitmap[{x, y}] = inks.at(row[x]);
  }
  return bitmap;
}

std::uint32_t halfway(std::uint32_t first, std::uint32_t second) {
  constexpr std::uint32_t without_low_bits = 0xFEFEFE;  // So that no channel carries into the next.
  return ((first & without_low_bits) + (second & without_low_bits)) / 2;
}

}  // namespace

Art load_art(const TileSet& tile_set) {
  Art art{};
  std::map<char, Ink> inks{{'.', no_ink}};
  std::map<std::string, Sprite> sprites;
  std::stringstream text;
  text << embedded::render("palette.txt") << embedded::render("font.txt") << tile_set.sprites;
  for (std::string kind, name, rest; text >> kind >> name;) {
    if (kind == "ink") {
      inks[name[0]] = static_cast<Ink>(art.palette.size());
      text >> std::hex >> art.palette.emplace_back();
    } else if (kind == "letter") {
      art.letters.at(name[0]) = read_bitmap(text, {5, 7}, inks);
    } else if (kind != "//") {
      char background = 0;
      char accent = 0;
      text >> background >> accent;
      sprites[name] = {inks.at(background), inks.at(accent), kind == "landmark",
                       kind == "plain" ? Bitmap() : read_bitmap(text, {sprite_side, sprite_side}, inks)};
    }
    std::getline(text, rest);
  }

  for (const TileKind& kind : tile_set.kinds) {
    Sprite& sprite = art.tiles.emplace_back(sprites.at(std::string(kind.sprite)));
    for (int turn = 0; turn < kind.quarter_turns; ++turn) sprite.picture = turned_clockwise(sprite.picture);
  }
  const std::uint32_t ground = art.palette[art.tiles.at(tile_set.ground).background];
  for (std::size_t colour = 0; colour < mark_colours.size(); ++colour) {
    art.tints[colour] = static_cast<Ink>(art.palette.size());
    art.palette.push_back(halfway(ground, mark_colours[colour].rgb));
  }
  art.fault = sprites.at("fault");
  art.banner = inks.at('K');
  art.text = inks.at('#');
  art.good = inks.at('G');
  art.bad = inks.at('p');
  art.faint_text = inks.at('F');
  art.player = inks.at('u');
  return art;
}

}  // namespace maze
