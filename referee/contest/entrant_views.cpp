#include <fmt/format.h>

#include "referee/contest/names.hpp"
#include "referee/contest/views.hpp"
#include "referee/io/escape.hpp"
#include "referee/io/markdown.hpp"
#include "referee/match/result_json.hpp"
#include "referee/program/languages.hpp"
#include "referee/render/page.hpp"

namespace maze {
namespace {

Json verdict_of(const ContestEntry& entry) { return entry.verdict ? verdict_view(*entry.verdict) : Json(); }

std::string status_of(const Contest& contest, const ContestEntry& entry) {
  if (entry.verdict) return "judged";
  return contest.queue().place_of(entry.number) > 0 ? "queued" : "judging";
}

// Nothing where the match that is shown says it all.
std::optional<std::string> summary_of(const Contest& contest, const ContestEntry& entry,
                                      const std::optional<Replay>& shown) {
  if (contest.is_set_aside(entry.number)) return "The server could not judge this entry. Tell the organiser.";
  if (!entry.verdict) {
    const std::size_t place = contest.queue().place_of(entry.number);
    return place > 0 ? fmt::format("Waiting: number {} in the queue.", place) : "Being judged.";
  }
  if (entry.is_solved()) {
    const std::string name = score_name(contest, *contest.standings());
    return fmt::format("Solved all {} in {:.3f} s in total{}.",
                       counted(contest.setup().hidden_mazes().size(), "hidden maze"), entry.total_time_s,
                       name.empty() ? "" : fmt::format(", with mean {} {:.2f}", name, entry.score));
  }
  if (!shown || shown->match.result.is_solved())
    return "It failed on a hidden maze, of which nothing more can be shown.";
  const Result& practice = shown->match.result;
  if (contest.setup().is_practice_required() || !practice.has_run()) return std::nullopt;
  return "It failed on a hidden maze, and on the practice maze too: " +
         practice.message.substr(0, practice.message.find('\n'));
}

std::string standing_of(const Standings& standings, const ContestEntry& entry) {
  if (entry.is_name_hidden) return "The organiser has hidden this name, so it is not on the leaderboard.";
  if (entry.is_hidden) return "The organiser has hidden this entry, so it does not count.";
  if (!entry.verdict) return "";
  if (const auto rank = standings.rank_of(entry))
    return fmt::format("Rank {} of {}.", *rank, standings.ranked());
  const ContestEntry* best = standings.row_of(entry);
  const std::optional<std::size_t> best_rank = best == nullptr ? std::nullopt : standings.rank_of(*best);
  if (!best_rank) return "It is not ranked. An entry must solve every maze.";
  const std::string other = fmt::format("{} entry, which has rank {}.",
                                        best->number < entry.number ? "an earlier" : "a later", *best_rank);
  return (entry.is_solved() ? "It is beaten by " : "It is not ranked. Your name counts with ") + other;
}

std::string describe(const Parameters& parameters) {
  std::string text;
  for (const auto& [name, value] : parameters.texts())
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, value);
  return text;
}

Json entries_of(const Contest& contest, const Standings& standings, const std::string& browser) {
  Json entries = Json::array();
  for (auto entry = standings.entries().rbegin(); entry != standings.entries().rend(); ++entry) {
    if (entry->browser != browser) continue;
    entries.push_back({{"id", entry->id},
                       {"number", entry->number},
                       {"name", entry->name},
                       {"verdict", verdict_of(*entry)},
                       {"figures", figures_of(contest, standings, *entry)},
                       {"standing", standing_of(standings, *entry)}});
  }
  return entries;
}

}  // namespace

std::string sample_input(const Contest& contest) {
  const Game& game = contest.game();
  const auto samples = std::ranges::find(game.groups, game.package ? "sample" : "samples", &CaseGroup::name);
  if (samples == game.groups.end()) return "";
  const MazePtr maze = game.parse(samples->files.front(), {});
  const std::unique_ptr<GameState> state = maze->begin();
  const Message first = state->next_message();
  return std::string(first.pieces[0]).append(first.pieces[1]);
}

std::string front_page(const Contest& contest, const std::string& browser, const std::string& link) {
  const std::shared_ptr<const Standings> standings = contest.standings();
  const Game& game = contest.game();
  const Limits& limits = contest.options().settings.limits;
  const ContestSetup& setup = contest.setup();
  const Json entries = entries_of(contest, *standings, browser);
  Json starters = Json::array();
  for (const auto& [ending, text] : contest.options().starters) {
    if (ending == "py" || !setup.has_python_rules()) starters.push_back("maze." + ending);
  }
  const std::size_t most_bytes = max_upload_bytes(setup.has_python_rules());
  return contest_page(
      contest, "front",
      {{"time_limit", fmt::format("{} second{}", limits.time_s, limits.time_s == 1 ? "" : "s")},
       {"times_own_work", setup.times_own_work()},
       {"memory_mib", limits.memory_mib},
       {"task", markdown_as_html(game.package ? game.statement : game.rules)},
       {"game_options", describe(setup.parameters())},
       {"example", printable_lines(game.example)},
       {"sample", game.package ? "" : abridged(sample_input(contest))},
       {"starters", starters},
       {"has_starters", !starters.empty()},
       {"has_python_rules", setup.has_python_rules()},
       {"languages", language_names()},
       {"hidden_mazes", counted(setup.hidden_mazes().size(), "hidden maze")},
       {"is_practice_required", setup.is_practice_required()},
       {"ranking", ranking_text(contest, standings->ranking())},
       {"most_waiting", max_waiting_per_entrant},
       {"name_limit", max_name_characters},
       {"size_limit", most_bytes},
       {"size_kib", most_bytes >> 10U},
       {"is_closed", contest.is_closed()},
       {"entries", entries},
       {"own_name", entries.empty() ? Json() : entries.front()["name"]},
       {"private_link", link + "me/" + browser}});
}

std::string entry_page(Contest& contest, const ContestEntry& entry) {
  const std::optional<Replay> shown = contest.shown_match(entry);
  Json data{{"name", entry.name},
            {"id", entry.id},
            {"status", status_of(contest, entry)},
            {"has_gif", entry.has_gif},
            {"verdict", verdict_of(entry)},
            {"summary", or_null(summary_of(contest, entry, shown))},
            {"standing", standing_of(*contest.standings(), entry)}};
  if (shown) data["result"] = result_view(shown->match.result);
  if (shown && shown->match.result.has_run()) {
    const Match& match = shown->match;
    data["has_run"] = true;
    data["times_own_work"] = contest.setup().times_own_work();
    data["player"] = player_view(*match.state);
    if (data["player"].is_null())
      data["conversation"] = conversation_view(turns_of(*match.maze, *match.state, {}));
  }
  return contest_page(contest, "entry", data);
}

std::string entry_json(Contest& contest, const ContestEntry& entry) {
  const std::shared_ptr<const Standings> standings = contest.standings();
  const std::optional<Replay> shown =
      entry.verdict && !entry.is_solved() ? contest.shown_match(entry) : std::nullopt;
  const std::optional<std::string> summary = summary_of(contest, entry, shown);
  Json json{{"id", entry.id},
            {"name", entry.name},
            {"status", status_of(contest, entry)},
            {"has_gif", entry.has_gif},
            {"message", summary ? *summary : shown.value().match.result.message},
            {"standing", standing_of(*standings, entry)}};
  if (const std::size_t place = contest.queue().place_of(entry.number); place > 0) json["place"] = place;
  if (entry.verdict) json["verdict"] = *entry.verdict;
  if (entry.is_solved()) json.update({{"time_s", entry.total_time_s}, {"score", entry.score}});
  if (const auto rank = standings->rank_of(entry)) json["rank"] = *rank;
  return json_text(json);
}

}  // namespace maze
