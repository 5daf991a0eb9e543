#include "referee/render/art.hpp"

#include <map>
#include <sstream>

#include "embedded/render.hpp"

namespace maze {
namespace {

// In the order of Tile, as far as the first rover. The others are that one, turned.
constexpr std::array tile_names{"wall",  "floor", "sauce",  "spaghetti", "face",  "rock",  "cave_floor",
                                "trail", "start", "exit",   "treasure",  "robot", "lever", "pulled_lever",
                                "fog",   "sand",  "tracks", "hill",      "trap",  "gold",  "rover"};
static_assert(tile_names.size() + 3 == tile_kinds);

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

Art load() {
  Art art{};
  std::map<char, Ink> inks{{'.', no_ink}};
  std::map<std::string, Sprite> sprites;
  std::istringstream text{std::string(embedded::render("art.txt")) +
                          std::string(embedded::render("font.txt"))};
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

  for (std::size_t i = 0; i < tile_kinds; ++i) {
    art.tiles[i] = i < tile_names.size() ? sprites.at(tile_names[i]) : art.tiles[i - 1];
    if (i >= tile_names.size()) art.tiles[i].picture = turned_clockwise(art.tiles[i].picture);
  }
  art.fault = sprites.at("fault");
  art.banner = inks.at('K');
  art.text = inks.at('#');
  art.good = inks.at('G');
  art.bad = inks.at('p');
  return art;
}

}  // namespace

const Art& art() {
  static const Art loaded = load();
  return loaded;
}

}  // namespace maze
