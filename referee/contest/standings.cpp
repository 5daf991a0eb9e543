#include "referee/contest/standings.hpp"

#include <algorithm>
#include <set>

namespace maze {

std::vector<ContestEntry> standings(std::span<const ContestEntry> entries, Ranking ranking) {
  std::vector<ContestEntry> ranked;
  std::ranges::copy_if(entries, std::back_inserter(ranked),
                       [](const ContestEntry& entry) { return entry.verdict && !entry.is_hidden; });
  std::ranges::sort(ranked, {}, [&](const ContestEntry& entry) {
    return std::tuple(!entry.is_solved(), ranking == Ranking::style ? -entry.style : 0, entry.total_time_s,
                      entry.is_solved() ? entry.number : -entry.number);
  });
  std::set<std::string> names;
  std::vector<ContestEntry> best;
  for (ContestEntry& entry : ranked) {
    if (names.insert(entry.name).second) best.push_back(std::move(entry));
  }
  return best;
}

}  // namespace maze
