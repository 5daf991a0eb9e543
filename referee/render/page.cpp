#include "referee/render/page.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <kainjow/mustache.hpp>

#include "embedded/render.hpp"
#include "referee/core/bot_marks.hpp"
#include "referee/io/escape.hpp"
#include "referee/render/animation_json.hpp"

namespace maze {
namespace {

namespace mustache = kainjow::mustache;

constexpr std::size_t most_page_frames = 20'000;

mustache::data template_data(const Json& json) {
  if (json.is_object()) {
    mustache::data object;
    for (const auto& [name, value] : json.items()) object.set(name, template_data(value));
    return object;
  }
  if (json.is_array()) {
    mustache::data list(mustache::data::type::list);
    for (const Json& item : json) list.push_back(template_data(item));
    return list;
  }
  if (json.is_number()) return json.dump();
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_null() || json.get_ref<const std::string&>().empty()) return false;
  return json.get_ref<const std::string&>();
}

mustache::data partial(std::string_view text) {
  return mustache::partial([text] { return std::string(text); });
}

}  // namespace

std::string render_page(const Page& page) {
  mustache::data data = template_data(page.data);
  data.set("title", page.title);
  data.set("page_style", fmt::format("{}{}", embedded::render("page.css"), page.style));
  data.set("page_script", template_data(page.script));
  data.set("body", partial(page.body));
  for (const std::string name : {"verdict", "result", "player", "conversation"})
    data.set(name + "_partial", partial(embedded::render(name + ".mustache")));

  mustache::mustache frame{std::string(embedded::render("page.mustache"))};
  frame.set_custom_escape([](const std::string& text) { return markup_text(text); });
  std::string html = frame.render(data);
  if (!frame.is_valid()) throw std::logic_error("a page's template is broken: " + frame.error_message());
  return html;
}

Json verdict_view(Verdict verdict) {
  return {{"verdict_name", name_of(verdict)}, {"is_solved", verdict == Verdict::solved}};
}

Json result_view(const Result& result) {
  const Metrics& metrics = result.metrics;
  std::string figures = counted(metrics.moves, "move");
  if (metrics.best_moves) figures += fmt::format(" (best {})", *metrics.best_moves);
  for (const auto& [name, value] : metrics.figures) figures += fmt::format(" · {} {:g}", name, value);
  figures += fmt::format(" · {:.3f} s · {:.1f} MiB", result.time_s, result.memory_mib);

  Json view = verdict_view(result.verdict);
  view["figures"] = result.has_run() ? figures : "";
  view["message"] = result.message;
  view["stderr"] = result.has_stderr_to_show() ? result.stderr_text : "";
  return view;
}

Json player_view(const GameState& state, const StderrLog& log, const std::map<std::int64_t, Turn>& turns) {
  const std::optional<Animation> animation = marked_animation(state, log, most_page_frames);
  if (!animation) return nullptr;
  Json json = animation_json(*animation);
  json["turns"] = Json::array();
  for (const auto& [moves, turn] : turns)
    json["turns"].push_back(
        {{"moves", moves}, {"sent", turn.sent}, {"answer", turn.answer}, {"stderr", turn.stderr_text}});
  // Inside a script element, only a `<` could end the data early.
  const std::string data = boost::replace_all_copy(json_text(json), "<", "\\u003c");
  return {{"animation", data}, {"script", embedded::render("player.js")}};
}

Json conversation_view(const std::map<std::int64_t, Turn>& turns) {
  Json parts = Json::array();
  const auto add = [&](const char* voice, const std::string& text) {
    if (text.empty()) return;
    if (parts.empty() || parts.back()["voice"] != voice) parts.push_back({{"voice", voice}, {"text", ""}});
    parts.back()["text"].get_ref<std::string&>() += text;
  };
  std::int64_t next = 0;
  for (const auto& [moves, turn] : turns) {
    if (moves > std::exchange(next, moves + 1)) add("omitted", "[...]");
    add("input", turn.sent);
    add("stderr", turn.stderr_text);
    add("output", turn.answer);
  }
  return {{"parts", parts}};
}

std::string match_page(const std::string& title, const Result& result, const Maze& maze,
                       const GameState& state, const StderrLog& log) {
  const std::map<std::int64_t, Turn> turns = turns_of(maze, state, log);
  Json data{{"result", result_view(result)}, {"player", player_view(state, log, turns)}};
  if (data["player"].is_null()) data["conversation"] = conversation_view(turns);
  return render_page({title, embedded::render("match.mustache"), data});
}

}  // namespace maze
