#include "referee/render/animation_json.hpp"

#include "referee/io/escape.hpp"
#include "referee/render/art.hpp"

namespace maze {
namespace {

std::string encoded(const Board<std::uint8_t>& board) {
  return base64({reinterpret_cast<const char*>(board.values().data()), board.values().size()});
}

Json sprite_json(const Sprite& sprite) {
  return {{"background", sprite.background},
          {"accent", sprite.accent},
          {"landmark", sprite.is_landmark},
          {"picture", encoded(sprite.picture)}};
}

Json mark_json(int index, const CellMark& mark) {
  return {{"index", index}, {"colour", or_null(mark.colour)}, {"label", mark.label}};
}

Json frame_json(const AnimationFrame& frame, const Board<Tile>& tiles) {
  Json json{{"caption", frame.caption},
            {"moves", frame.moves},
            {"focus", tiles.index(frame.focus)},
            {"changes", Json::array()}};
  if (frame.heading) json["heading"] = *frame.heading;
  for (const auto& change : frame.tiles)
    json["changes"].insert(json["changes"].end(), {change.index, change.after});
  for (const auto& change : frame.marks) json["marks"].push_back(mark_json(change.index, change.after));
  return json;
}

}  // namespace

Json animation_json(const Animation& animation) {
  const Scene& opening = animation.opening;
  const Board<Tile>& tiles = opening.tiles;
  const Art art = load_art(*opening.tile_set);
  Json json{{"width", tiles.width()},
            {"height", tiles.height()},
            {"thinWalls", opening.style() == Style::thin_walls},
            {"rowsUpward", opening.tile_set->counts_rows_upward},
            {"firstNumber", opening.tile_set->first_number},
            {"chapters", Json::array()},
            {"caption", opening.caption},
            {"moves", 0},
            {"focus", tiles.index(opening.focus)},
            {"fault", animation.fault ? tiles.index(*animation.fault) : -1},
            {"faultSprite", sprite_json(art.fault)},
            {"palette", art.palette},
            {"tints", art.tints},
            {"bestRoute", Json::array()},
            {"frames", Json::array()}};
  json["tiles"] = encoded(tiles);
  json["truth"] = animation.truth ? encoded(*animation.truth) : "";
  if (opening.heading) json["heading"] = *opening.heading;
  for (const auto& [index, mark] : opening.marks) json["marks"].push_back(mark_json(index, mark));
  for (const Point corner : animation.best_route) json["bestRoute"].push_back(tiles.index(corner));
  for (const auto& [title, moves] : animation.chapters)
    json["chapters"].push_back({{"title", title}, {"moves", moves}});
  for (const AnimationFrame& frame : animation.frames) json["frames"].push_back(frame_json(frame, tiles));
  for (std::size_t tile = 0; tile < art.tiles.size(); ++tile) {
    json["sprites"].push_back(sprite_json(art.tiles[tile]));
    json["sprites"].back()["hidesTruth"] = opening.tile_set->kinds[tile].hides_truth;
    json["sprites"].back()["meaning"] = opening.tile_set->kinds[tile].meaning;
  }
  return json;
}

}  // namespace maze
