#include "referee/grade/mark.hpp"

#include <algorithm>

#include "referee/grade/reason.hpp"

namespace maze {

std::size_t Mark::count(Verdict verdict) const { return std::ranges::count(played, verdict, &Case::verdict); }

double Mark::total_credit() const {
  double total = 0;
  for (const Case& match : played) total += match.credit;
  return total;
}

double Mark::mean_time_s() const {
  double total = 0;
  for (const Case& match : played) total += match.time_s;
  return played.empty() ? 0 : total / static_cast<double>(played.size());
}

std::vector<Mark::Failure> Mark::failures() const {
  std::vector<Failure> found;
  std::map<std::pair<Verdict, std::string>, std::size_t> places;
  for (const Case& match : played) {
    if (match.verdict == Verdict::solved) continue;
    const std::string cause = cause_in(match.verdict, match.reason);
    const auto [place, is_new] = places.try_emplace({match.verdict, cause}, found.size());
    if (is_new) found.push_back({match.verdict, cause, 0, match.reason});
    ++found[place->second].count;
  }
  std::ranges::stable_sort(found, std::greater(), &Failure::count);
  return found;
}

std::string Mark::verdict() const {
  if (played.empty()) return "not-run";
  std::map<Verdict, std::size_t> counts{{Verdict::solved, 0}};
  for (const Case& match : played) counts[match.verdict] += match.verdict == Verdict::solved ? 0 : 1;
  return std::string(
      name_of(std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first));
}

}  // namespace maze
