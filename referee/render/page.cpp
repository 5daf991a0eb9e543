#include "referee/render/page.hpp"

#include "embedded/render.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/json.hpp"
#include "referee/render/art.hpp"

namespace maze {
namespace {

constexpr std::size_t most_page_frames = 20'000;

// Small numbers as one letter each, which is how player.js reads tiles, inks and directions.
template <typename Values>
std::string as_letters(const Values& values) {
  std::string letters(std::size(values), 0);
  std::ranges::transform(values, letters.begin(), [](auto value) {
    return static_cast<Ink>(value) == no_ink ? '.' : static_cast<char>('a' + static_cast<int>(value));
  });
  return letters;
}

Json sprite_json(const Sprite& sprite) {
  return {{"background", sprite.background},
          {"accent", sprite.accent},
          {"landmark", sprite.is_landmark},
          {"picture", as_letters(sprite.picture.values())}};
}

Json animation_json(const Animation& animation) {
  const Board<Tile>& tiles = animation.opening.tiles;
  Json frames = Json::array();
  for (const AnimationFrame& frame : animation.frames) {
    std::vector<int> changes;
    for (const auto& change : frame.changes)
      changes.insert(changes.end(), {change.index, static_cast<int>(change.after)});
    frames.push_back({{"caption", frame.caption}, {"focus", tiles.index(frame.focus)}, {"changes", changes}});
  }
  Json json{{"width", tiles.width()},
            {"height", tiles.height()},
            {"thinWalls", animation.opening.style == Style::thin_walls},
            {"caption", animation.opening.caption},
            {"focus", tiles.index(animation.opening.focus)},
            {"fault", animation.fault ? tiles.index(*animation.fault) : -1},
            {"bestRoute", as_letters(animation.best_route)},
            {"truth", animation.truth ? as_letters(animation.truth->values()) : ""},
            {"fog", Tile::fog},
            {"faultSprite", sprite_json(art().fault)},
            {"palette", art().palette}};
  json["tiles"] = as_letters(tiles.values());
  json["frames"] = std::move(frames);
  for (const Sprite& sprite : art().tiles) json["sprites"].push_back(sprite_json(sprite));
  return json;
}

}  // namespace

std::string html_page(std::string_view title, std::string_view body, std::string_view extra_style) {
  const std::string style = fmt::format("<style>{}{}</style>", embedded::render("page.css"), extra_style);
  return fill(embedded::render("page.html"), fmt::arg("title", markup_text(title)), fmt::arg("style", style),
              fmt::arg("body", body));
}

std::string script_html(std::string_view script) {
  return fmt::format("<script type=\"module\">{}</script>", script);
}

std::string verdict_html(Verdict verdict) {
  return fmt::format("<span class=\"verdict {}\">{}</span>", verdict == Verdict::solved ? "good" : "bad",
                     name_of(verdict));
}

std::string result_html(const Result& result) {
  const Metrics& score = result.metrics;
  std::string figures = counted(score.moves, "move");
  if (score.best_moves) figures += fmt::format(" (best {})", *score.best_moves);
  if (score.points) figures += fmt::format(" · {} points", *score.points);
  figures += fmt::format(" · {:.3f} s · {:.1f} MiB", result.time_s, result.memory_mib);
  return fill(embedded::render("result.html"), fmt::arg("verdict", verdict_html(result.verdict)),
              fmt::arg("figures", result.has_run() ? figures : ""),
              fmt::arg("message", markup_text(result.message)),
              fmt::arg("hidden", result.has_stderr_to_show() ? "" : "hidden"),
              fmt::arg("stderr", markup_text(result.stderr_tail)));
}

std::string player_html(const GameState& state) {
  // Inside a script element, only a `<` could end the data early.
  std::string data = "<script type=\"application/json\" id=\"animation\">";
  for (const char c : json_text(animation_json(state.animation(most_page_frames)))) {
    if (c == '<') {
      data += "\\u003c";
    } else {
      data += c;
    }
  }
  return std::string(embedded::render("player.html")) + data + "</script>" +
         script_html(embedded::render("player.js"));
}

}  // namespace maze
