#include "referee/contest/views.hpp"

#include <fmt/format.h>

#include "embedded/contest.hpp"
#include "referee/render/page.hpp"

namespace maze {

std::string contest_page(const Contest& contest, const std::string& name, Json data) {
  const Game& game = contest.game();
  std::string title = game.title.empty() ? game.name + " night" : game.title;
  title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
  data.update({{"game", game.name}, {"emblem", game.emblem}});
  return render_page({title, embedded::contest(name + ".mustache"), std::move(data),
                      embedded::contest("contest.css"), embedded::find_in_contest(name + ".js")});
}

std::string score_name(const Contest& contest, const Standings& standings) {
  if (contest.game().score) return contest.game().score->name;
  const auto has_less = [](const ContestEntry& entry) { return entry.is_solved() && entry.score != 1; };
  return std::ranges::any_of(standings.entries(), has_less) ? "credit" : "";
}

std::string ranking_text(const Contest& contest, Ranking ranking) {
  const std::string name = score_name(contest, *contest.standings());
  const bool is_lower_better = contest.game().score && !contest.game().score->is_higher_better;
  return fmt::format(
      "{}{}time", ranking == Ranking::style ? "style, then " : "",
      name.empty() ? "" : fmt::format("mean {}{}, then ", name, is_lower_better ? " (lowest first)" : ""));
}

std::string figures_of(const Contest& contest, const Standings& standings, const ContestEntry& entry) {
  if (!entry.is_solved()) return "";
  const std::string name = score_name(contest, standings);
  return fmt::format("{}{:.3f} s", name.empty() ? "" : fmt::format("{} {:.2f}, ", name, entry.score),
                     entry.total_time_s);
}

}  // namespace maze
