#include "referee/contest/views.hpp"

#include "embedded/contest.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/table.hpp"
#include "referee/match/result_json.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

constexpr std::string_view contest_title = "Spaghetti night";

std::string contest_page(const std::string& body, std::string_view script_file = "") {
  return html_page(contest_title,
                   script_file.empty() ? body : body + script_html(embedded::contest(script_file)),
                   embedded::contest("contest.css"));
}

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
  return contest_page(
      fill(embedded::contest("front.html"), fmt::arg("seconds", contest.options().settings.limits.time_s),
           fmt::arg("hidden_mazes", hidden_maze_count), fmt::arg("name_limit", max_name_characters),
           fmt::arg("size_limit", max_entry_bytes), fmt::arg("size_kib", max_entry_bytes >> 10U),
           fmt::arg("notice", contest.is_closed() ? "Submissions are closed." : "")),
      "front.js");
}

std::string board_page() { return contest_page(std::string(embedded::contest("board.html")), "board.js"); }

std::string entry_page(Contest& contest, const ContestEntry& entry) {
  const std::optional<Replay> shown = contest.shown_match(entry);
  std::string match_html = shown ? result_html(shown->match.result) : "";
  if (shown && entry.has_gif) {
    match_html = fill(embedded::contest("shown.html"), fmt::arg("id", entry.id),
                      fmt::arg("result", match_html), fmt::arg("player", player_html(*shown->match.state)));
  }
  const std::string summary = summary_of(contest, entry, shown);
  return contest_page(fill(embedded::contest("entry.html"), fmt::arg("name", markup_text(entry.name)),
                           fmt::arg("id", entry.id), fmt::arg("status", status_of(contest, entry)),
                           fmt::arg("has_gif", entry.has_gif),
                           fmt::arg("verdict", entry.verdict ? verdict_html(*entry.verdict) : ""),
                           fmt::arg("hidden", summary.empty() ? "hidden" : ""), fmt::arg("summary", summary),
                           fmt::arg("match", match_html)),
                      "entry.js");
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
  const std::string base = "/organiser/" + contest.organiser_key();
  std::vector<ContestEntry> entries = contest.store().entries();
  std::ranges::reverse(entries);
  std::string rows;
  for (const ContestEntry& entry : entries) {
    rows += fill(embedded::contest("review.html"), fmt::arg("base", base), fmt::arg("number", entry.number),
                 fmt::arg("id", entry.id), fmt::arg("name", markup_text(entry.name)),
                 fmt::arg("verdict", entry.verdict ? verdict_html(*entry.verdict) : "waiting"),
                 fmt::arg("time", entry.is_solved() ? fmt::format("{:.3f} s", entry.total_time_s) : ""),
                 fmt::arg("style", entry.style), fmt::arg("checked", entry.is_hidden ? "checked" : ""));
  }
  const bool by_style = contest.ranking() == Ranking::style;
  return contest_page(fill(embedded::contest("organiser.html"), fmt::arg("base", base),
                           fmt::arg("rows", rows), fmt::arg("state", contest.is_closed() ? "closed" : "open"),
                           fmt::arg("toggle", contest.is_closed() ? "Reopen" : "Close"),
                           fmt::arg("closing", contest.is_closed() ? "no" : "yes"),
                           fmt::arg("ranking", by_style ? "style" : "time"),
                           fmt::arg("other_ranking", by_style ? "time" : "style")));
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
