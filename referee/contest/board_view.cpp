#include <fmt/format.h>

#include "referee/contest/views.hpp"
#include "referee/match/result_json.hpp"

namespace maze {
namespace {

Json gif_address(const ContestEntry& entry) {
  return entry.has_gif ? Json(fmt::format("/gifs/{}.gif", entry.gif_id)) : Json();
}

// In the order in which they were judged, so that a slow entry gets its turn too.
Json recent_runs(const Standings& standings) {
  constexpr std::size_t most = 40;
  std::map<std::int64_t, const ContestEntry*> by_order;
  for (const ContestEntry& entry : standings.entries()) {
    if (entry.verdict && entry.has_gif && !entry.is_hidden) by_order[entry.judged_order] = &entry;
    if (by_order.size() > most) by_order.erase(by_order.begin());
  }
  Json runs = Json::array();
  for (const auto& [order, entry] : by_order)
    runs.push_back({{"name", entry->name}, {"gif", gif_address(*entry)}});
  return runs;
}

}  // namespace

std::string board_json(const Contest& contest, const Standings& standings, const std::string& link) {
  const Json recent = recent_runs(standings);
  Json json{{"ranking", name_of(standings.ranking())},
            {"ranked_by", ranking_text(contest, standings.ranking())},
            {"score_name", score_name(contest, standings)},
            {"closed", contest.is_closed()},
            {"waiting", standings.waiting()},
            {"address", link.empty() ? Json() : Json(link)},
            {"rows", Json::array()},
            {"recent", recent},
            {"latest", recent.empty() ? Json() : recent.back()}};
  for (const ContestEntry& entry : standings.rows()) {
    json["rows"].push_back({{"name", entry.name},
                            {"verdict", entry.verdict.value()},
                            {"style", entry.style},
                            {"score", entry.is_solved() ? Json(entry.score) : Json()},
                            {"time_s", entry.is_solved() ? Json(entry.total_time_s) : Json()},
                            {"gif", gif_address(entry)}});
  }
  return json_text(json);
}

}  // namespace maze
