#include "referee/contest/views.hpp"
#include "referee/io/table.hpp"

namespace maze {
namespace {

std::string verdict_text(const Contest& contest, const ContestEntry& entry) {
  if (entry.verdict) return std::string(name_of(*entry.verdict));
  return contest.is_set_aside(entry.number) ? "set aside" : "waiting";
}

}  // namespace

// Names are in order of arrival, so that the list does not move under the organiser's hand.
std::string organiser_json(const Contest& contest) {
  const std::shared_ptr<const Standings> standings = contest.standings();
  Json names = Json::array();
  std::map<std::string, std::size_t> places;
  for (const ContestEntry& entry : standings->entries()) {
    const auto [place, is_new] = places.try_emplace(entry.name_key, names.size());
    if (is_new) names.push_back({{"name", entry.name}, {"hidden", entry.is_name_hidden}});
    names[place->second]["entries"].push_back({{"number", entry.number},
                                               {"id", entry.id},
                                               {"verdict", verdict_text(contest, entry)},
                                               {"figures", figures_of(contest, *standings, entry)},
                                               {"rank", or_null(standings->rank_of(entry))},
                                               {"style", entry.style},
                                               {"hidden", entry.is_hidden_itself}});
  }
  return json_text({{"closed", contest.is_closed()},
                    {"by_style", standings->ranking() == Ranking::style},
                    {"ranked_by", ranking_text(contest, standings->ranking())},
                    {"waiting", standings->waiting()},
                    {"names", names}});
}

// The entries that count come first, in the order of the leaderboard.
std::string entries_csv(const Contest& contest) {
  const std::shared_ptr<const Standings> standings = contest.standings();
  std::vector<ContestEntry> entries = standings->entries();
  std::ranges::stable_sort(
      entries, {}, [&](const ContestEntry& entry) { return standings->rank_of(entry).value_or(SIZE_MAX); });
  const std::string ranked_by = ranking_text(contest, standings->ranking());
  Table table{{"entry", "name", "submitted_at", "verdict", "time_s", "style", "hidden", "rank", "score",
               "ranked_by"}};
  for (const ContestEntry& entry : entries) {
    const std::optional<std::size_t> rank = standings->rank_of(entry);
    table.rows.push_back({Figure{std::to_string(entry.number)}, entry.name, entry.submitted_at,
                          verdict_text(contest, entry),
                          entry.is_solved() ? figure(entry.total_time_s, 4) : Figure(), figure(entry.style),
                          entry.is_hidden ? "yes" : "no", Figure{rank ? std::to_string(*rank) : ""},
                          entry.is_solved() ? figure(entry.score, 4) : Figure(), ranked_by});
  }
  return table.csv();
}

}  // namespace maze
