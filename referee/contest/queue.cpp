#include "referee/contest/queue.hpp"

namespace maze {

// Time counts in coarse steps, so that ordinary entries are finished in order instead of all taking turns.
std::pair<int, std::int64_t> EntryQueue::Entrant::rank(const Job& job) const {
  constexpr double step_s = 2;
  return {static_cast<int>(spent_s / step_s), job.number};
}

void EntryQueue::add(std::int64_t number, const std::string& entrant) {
  const std::lock_guard lock(mutex_);
  entrants_[entrant].jobs.push_back({number, entrant});
  changed_.notify_one();
}

std::size_t EntryQueue::size() const {
  const std::lock_guard lock(mutex_);
  std::size_t total = 0;
  for (const auto& [text, entrant] : entrants_) total += entrant.jobs.size();
  return total;
}

std::size_t EntryQueue::count(const std::string& entrant) const {
  const std::lock_guard lock(mutex_);
  const auto found = entrants_.find(entrant);
  return found == entrants_.end() ? 0 : found->second.jobs.size();
}

std::size_t EntryQueue::place_of(std::int64_t number) const {
  const std::lock_guard lock(mutex_);
  std::vector<std::pair<int, std::int64_t>> waiting;
  for (const auto& [text, entrant] : entrants_) {
    for (const Job& job : entrant.jobs) {
      if (!entrant.has_begun || &job != &entrant.jobs.front()) waiting.push_back(entrant.rank(job));
    }
  }
  std::ranges::sort(waiting);
  const auto found = std::ranges::find(waiting, number, &std::pair<int, std::int64_t>::second);
  return found == waiting.end() ? 0 : found - waiting.begin() + 1;
}

EntryQueue::Job* EntryQueue::take(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  Entrant* next = nullptr;
  changed_.wait(lock, stop, [&] {
    for (auto& [text, entrant] : entrants_) {
      if (!entrant.is_busy &&
          (next == nullptr || entrant.rank(entrant.jobs.front()) < next->rank(next->jobs.front())))
        next = &entrant;
    }
    return next != nullptr;
  });
  if (next == nullptr || stop.stop_requested()) return nullptr;
  next->is_busy = next->has_begun = true;
  return &next->jobs.front();
}

void EntryQueue::put_back(const Job& job, double spent_s, bool is_finished) {
  const std::lock_guard lock(mutex_);
  const auto found = entrants_.find(job.entrant);
  Entrant& entrant = found->second;
  entrant.is_busy = false;
  entrant.spent_s += spent_s;
  if (is_finished) {
    entrant.has_begun = false;
    entrant.jobs.pop_front();
    if (entrant.jobs.empty()) entrants_.erase(found);
  }
  changed_.notify_one();
}

}  // namespace maze
