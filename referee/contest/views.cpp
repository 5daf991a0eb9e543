#include "referee/contest/views.hpp"

#include <fmt/core.h>
#include <boost/algorithm/string.hpp>

#include "embedded/contest.hpp"
#include "referee/io/table.hpp"
#include "referee/match/result_json.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

// Made of web/NAME.mustache, and web/NAME.js if there is one.
std::string contest_page(const Contest& contest, const std::string& name, Json data) {
  const Game& game = *contest.options().settings.game;
  std::string title = game.name + " night";
  title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
  data.update({{"game", game.name}, {"emblem", game.emblem}});
  return render_page({title, embedded::contest(name + ".mustache"), std::move(data),
                      embedded::contest("contest.css"), embedded::find_in_contest(name + ".js")});
}

std::vector<std::string> paragraphs_of(const std::string& text) {
  std::vector<std::string> paragraphs;
  boost::iter_split(paragraphs, text, boost::first_finder("\n\n"));
  return paragraphs;
}

Json verdict_of(const ContestEntry& entry) { return entry.verdict ? verdict_view(*entry.verdict) : Json(); }

std::string gif_address(const ContestEntry& entry) { return fmt::format("/gifs/{}.gif", entry.gif_id); }

std::string status_of(const Contest& contest, const ContestEntry& entry) {
  if (entry.verdict) return "judged";
  return contest.queue().place_of(entry.number) > 0 ? "queued" : "judging";
}

std::string summary_of(const Contest& contest, const ContestEntry& entry,
                       const std::optional<Replay>& shown) {
  if (contest.is_set_aside(entry.number)) return "The server could not judge this entry. Tell the organiser.";
  if (!entry.verdict) {
    const std::size_t place = contest.queue().place_of(entry.number);
    return place > 0 ? fmt::format("Waiting: number {} in the queue.", place) : "Being judged.";
  }
  if (entry.is_solved()) {
    return fmt::format("Solved all {} hidden mazes in {:.3f} s in total.", hidden_maze_count,
                       entry.total_time_s);
  }
  return shown && shown->match.result.is_solved()
             ? "It failed on a hidden maze, of which nothing more can be shown."
             : "";
}

}  // namespace

std::string front_page(const Contest& contest) {
  const MatchSettings& settings = contest.options().settings;
  return contest_page(contest, "front",
                      {{"seconds", fmt::format("{}", settings.limits.time_s)},
                       {"rules", paragraphs_of(settings.game->rules)},
                       {"example", settings.game->example},
                       {"hidden_mazes", hidden_maze_count},
                       {"name_limit", max_name_characters},
                       {"size_limit", max_entry_bytes},
                       {"size_kib", max_entry_bytes >> 10U},
                       {"is_closed", contest.is_closed()}});
}

std::string board_page(const Contest& contest) { return contest_page(contest, "board", Json::object()); }

std::string entry_page(Contest& contest, const ContestEntry& entry) {
  const std::optional<Replay> shown = contest.shown_match(entry);
  return contest_page(contest, "entry",
                      {{"name", entry.name},
                       {"id", entry.id},
                       {"status", status_of(contest, entry)},
                       {"has_gif", entry.has_gif},
                       {"verdict", verdict_of(entry)},
                       {"summary", summary_of(contest, entry, shown)},
                       {"result", shown ? result_view(shown->match.result) : Json()},
                       {"player", shown && entry.has_gif ? player_view(*shown->match.state) : Json()}});
}

std::string entry_json(Contest& contest, const ContestEntry& entry) {
  const std::optional<Replay> shown =
      entry.verdict && !entry.is_solved() ? contest.shown_match(entry) : std::nullopt;
  const std::string summary = summary_of(contest, entry, shown);
  Json json{{"id", entry.id},
            {"name", entry.name},
            {"status", status_of(contest, entry)},
            {"has_gif", entry.has_gif},
            {"message", summary.empty() && shown ? shown->match.result.message : summary}};
  if (const std::size_t place = contest.queue().place_of(entry.number); place > 0) json["place"] = place;
  if (entry.verdict) json["verdict"] = *entry.verdict;
  if (entry.is_solved()) json["time_s"] = entry.total_time_s;
  return json_text(json);
}

std::string board_json(Contest& contest) {
  const std::vector<ContestEntry> entries = contest.store().entries();
  Json json{{"ranking", contest.ranking() == Ranking::style ? "style" : "time"},
            {"closed", contest.is_closed()},
            {"rows", Json::array()},
            {"latest", nullptr}};
  for (const ContestEntry& entry : standings(entries, contest.ranking())) {
    json["rows"].push_back({{"name", entry.name},
                            {"verdict", entry.verdict.value()},
                            {"style", entry.style},
                            {"time_s", entry.is_solved() ? Json(entry.total_time_s) : Json()},
                            {"gif", entry.has_gif ? Json(gif_address(entry)) : Json()}});
  }
  for (const ContestEntry& entry : entries) {
    if (entry.verdict && entry.has_gif && !entry.is_hidden)
      json["latest"] = {{"name", entry.name}, {"gif", gif_address(entry)}};
  }
  return json_text(json);
}

std::string organiser_page(Contest& contest) {
  std::vector<ContestEntry> entries = contest.store().entries();
  std::ranges::reverse(entries);
  Json rows = Json::array();
  for (const ContestEntry& entry : entries) {
    rows.push_back({{"number", entry.number},
                    {"id", entry.id},
                    {"name", entry.name},
                    {"verdict", verdict_of(entry)},
                    {"time", entry.is_solved() ? fmt::format("{:.3f} s", entry.total_time_s) : ""},
                    {"style", entry.style},
                    {"is_hidden", entry.is_hidden}});
  }
  const bool by_style = contest.ranking() == Ranking::style;
  return contest_page(contest, "organiser",
                      {{"base", "/organiser/" + contest.organiser_key()},
                       {"entries", rows},
                       {"is_closed", contest.is_closed()},
                       {"ranking", by_style ? "style" : "time"},
                       {"other_ranking", by_style ? "time" : "style"}});
}

std::string entries_csv(Contest& contest) {
  const std::vector<ContestEntry> entries = contest.store().entries();
  std::map<std::int64_t, std::string> ranks;
  for (const ContestEntry& entry : standings(entries, contest.ranking())) {
    if (entry.is_solved()) ranks.emplace(entry.number, std::to_string(ranks.size() + 1));
  }
  Table table{{"entry", "name", "submitted_at", "verdict", "time_s", "style", "hidden", "rank"}};
  for (const ContestEntry& entry : entries) {
    table.rows.push_back({Figure{std::to_string(entry.number)}, entry.name, entry.submitted_at,
                          std::string(entry.verdict ? name_of(*entry.verdict) : "waiting"),
                          entry.is_solved() ? figure(entry.total_time_s, 4) : Figure(), figure(entry.style),
                          entry.is_hidden ? "yes" : "no", Figure{ranks[entry.number]}});
  }
  return table.csv();
}

}  // namespace maze
