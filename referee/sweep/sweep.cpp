#include "referee/sweep/sweep.hpp"

#include <sys/utsname.h>

#include "referee/sweep/pool.hpp"
#include "referee/sweep/progress.hpp"

namespace maze {

void Sweep::warm_up() const {
  Limits limits = plan.settings.limits;
  limits.time_s = std::min(limits.time_s, 1.0);
  const MazePtr maze = plan.maze(0);
  run_parallel(supervisor, jobs, 2 * bots.size(), [&](Worker& worker, std::size_t turn) {
    play(worker, maze, bots[turn % bots.size()], limits);
    return true;
  });
}

void Sweep::run(Tally& tally, const Observer& observe) const {
  utsname machine{};
  uname(&machine);
  const std::string host = machine.nodename;

  std::size_t to_play = 0;
  for (std::size_t position = 0; position < shard.size(plan.count); ++position) {
    for (std::size_t bot = 0; bot < bots.size(); ++bot)
      to_play += tally.verdict(shard.case_at(position), bot) ? 0 : 1;
  }
  Progress progress(to_play, "matches");

  std::mutex mutex;
  run_parallel(supervisor, jobs, shard.size(plan.count), [&](Worker& worker, std::size_t position) {
    const std::size_t index = shard.case_at(position);
    MazePtr maze;
    // All bots play a case back to back on one core, and take turns at going first.
    for (std::size_t turn = 0; turn < bots.size(); ++turn) {
      const std::size_t bot = (position + turn) % bots.size();
      std::unique_lock lock(mutex);
      if (tally.verdict(index, bot)) continue;
      lock.unlock();
      if (!maze) maze = plan.maze(index);
      Match match = play(worker, maze, bots[bot], plan.settings.limits);
      lock.lock();
      if (results != nullptr) results->append(plan, index, bot, match.result, host);
      tally.add(index, bot, match.result, host);
      progress.advance();
      if (!observe(index, match)) return false;
    }
    return true;
  });
}

}  // namespace maze
