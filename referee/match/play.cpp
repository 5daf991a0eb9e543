#include "referee/match/play.hpp"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/erase.hpp>

#include "referee/io/escape.hpp"
#include "referee/match/explain.hpp"
#include "referee/match/judge.hpp"

namespace maze {

Match play(Worker& worker, MazePtr maze, const Bot& bot, const Limits& limits) {
  Match match{std::move(maze), nullptr, bot.refusal, {}};
  match.dialogue = match.maze->begin();
  Run ran;
  if (!bot.refusal) {
    Judge judge(*match.dialogue);
    ran = run(worker, bot.command, limits, judge);
    if (!bot.source_folder.empty()) boost::erase_all(ran.stderr_tail, bot.source_folder);
    match.failure = judge.excess() ? judge.excess() : find_failure(ran, bot, limits, judge.is_mid_line());
  }

  Result& result = match.result = decide(*match.dialogue, match.failure);
  result.time_s = ran.time_s;
  result.wall_s = ran.wall_s;
  result.cpu_s = ran.cpu_s;
  result.memory_mib = ran.memory_mib;
  result.confined = bot.is_confined;
  result.stderr_tail = last_lines(ran.stderr_tail);
  if (!result.is_solved() && bot.is_confined) result.message += denial_hint(ran.stderr_tail);
  if (!result.is_solved() && result.score.moves == 0 && !bot.main_file.empty()) {
    result.message += "\nThe program was started from " + excerpt(bot.main_file) + '.';
  }
  spdlog::debug("{} after {} moves in {:.4f} s", name_of(result.verdict), result.score.moves, result.time_s);
  return match;
}

}  // namespace maze
