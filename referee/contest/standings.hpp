#pragma once

#include <algorithm>
#include <map>

#include "referee/contest/store.hpp"

namespace maze {

// What decides first. `result` is the score, and then the time.
enum class Ranking : std::uint8_t { result, style };

// As the store and the API spell it.
constexpr const char* name_of(Ranking ranking) { return ranking == Ranking::style ? "style" : "time"; }
constexpr Ranking ranking_named(std::string_view name) {
  return name == "style" ? Ranking::style : Ranking::result;
}

// All entries at one moment, and how they rank.
class Standings {
 public:
  Standings(std::vector<ContestEntry> entries, Ranking ranking, bool is_higher_better);

  // In order of arrival. Each has its name as that was first spelt.
  const std::vector<ContestEntry>& entries() const { return entries_; }
  // Each name's best judged entry that is not hidden, best first. Names that have solved nothing come last,
  // with their latest entry.
  const std::vector<ContestEntry>& rows() const { return rows_; }
  Ranking ranking() const { return ranking_; }

  // The row of the entry's name, or null.
  const ContestEntry* row_of(const ContestEntry& entry) const;
  // From 1, if it is that row and has solved the mazes.
  std::optional<std::size_t> rank_of(const ContestEntry& entry) const;
  std::size_t ranked() const { return std::ranges::count_if(rows_, &ContestEntry::is_solved); }
  std::size_t waiting() const;

 private:
  std::vector<ContestEntry> entries_;
  Ranking ranking_;
  std::vector<ContestEntry> rows_;
  std::map<std::string, std::size_t> row_by_name_;
};

}  // namespace maze
