#include "referee/contest/standings.hpp"

namespace maze {

Standings::Standings(std::vector<ContestEntry> entries, Ranking ranking, bool is_higher_better)
    : entries_(std::move(entries)), ranking_(ranking) {
  std::map<std::string, std::string> spellings;
  std::vector<const ContestEntry*> judged;
  for (ContestEntry& entry : entries_) {
    entry.name = spellings.try_emplace(entry.name_key, entry.name).first->second;
    if (entry.verdict && !entry.is_hidden) judged.push_back(&entry);
  }
  std::ranges::sort(judged, {}, [&](const ContestEntry* entry) {
    return std::tuple(!entry->is_solved(), ranking == Ranking::style ? -entry->style : 0,
                      is_higher_better ? -entry->score : entry->score, entry->total_time_s,
                      entry->is_solved() ? entry->number : -entry->number);
  });
  for (const ContestEntry* entry : judged) {
    if (row_by_name_.emplace(entry->name_key, rows_.size()).second) rows_.push_back(*entry);
  }
}

const ContestEntry* Standings::row_of(const ContestEntry& entry) const {
  const auto found = row_by_name_.find(entry.name_key);
  return found == row_by_name_.end() ? nullptr : &rows_[found->second];
}

std::optional<std::size_t> Standings::rank_of(const ContestEntry& entry) const {
  const ContestEntry* row = row_of(entry);
  if (row == nullptr || row->number != entry.number || !row->is_solved()) return std::nullopt;
  return row - rows_.data() + 1;
}

std::size_t Standings::waiting() const {
  return std::ranges::count_if(entries_, [](const ContestEntry& entry) { return !entry.verdict; });
}

}  // namespace maze
