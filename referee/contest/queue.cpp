#include "referee/contest/queue.hpp"

namespace maze {

// Time counts in coarse steps, so that ordinary entries are finished in order instead of all taking turns.
std::pair<int, std::int64_t> EntryQueue::Name::rank(const Job& job) const {
  constexpr double step_s = 2;
  return {static_cast<int>(spent_s / step_s), job.number};
}

void EntryQueue::add(std::int64_t number, const std::string& name) {
  const std::lock_guard lock(mutex_);
  names_[name].jobs.push_back({number, name});
  changed_.notify_one();
}

std::size_t EntryQueue::size() const {
  const std::lock_guard lock(mutex_);
  std::size_t total = 0;
  for (const auto& [text, name] : names_) total += name.jobs.size();
  return total;
}

std::size_t EntryQueue::count(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  const auto found = names_.find(name);
  return found == names_.end() ? 0 : found->second.jobs.size();
}

std::size_t EntryQueue::place_of(std::int64_t number) const {
  const std::lock_guard lock(mutex_);
  std::vector<std::pair<int, std::int64_t>> waiting;
  for (const auto& [text, name] : names_) {
    for (const Job& job : name.jobs) {
      if (!name.has_begun || &job != &name.jobs.front()) waiting.push_back(name.rank(job));
    }
  }
  std::ranges::sort(waiting);
  const auto found = std::ranges::find(waiting, number, &std::pair<int, std::int64_t>::second);
  return found == waiting.end() ? 0 : found - waiting.begin() + 1;
}

EntryQueue::Job* EntryQueue::take(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  Name* next = nullptr;
  changed_.wait(lock, stop, [&] {
    for (auto& [text, name] : names_) {
      if (!name.is_busy && (next == nullptr || name.rank(name.jobs.front()) < next->rank(next->jobs.front())))
        next = &name;
    }
    return next != nullptr;
  });
  if (next == nullptr || stop.stop_requested()) return nullptr;
  next->is_busy = next->has_begun = true;
  return &next->jobs.front();
}

void EntryQueue::put_back(const Job& job, double spent_s, bool is_finished) {
  const std::lock_guard lock(mutex_);
  const auto found = names_.find(job.name);
  Name& name = found->second;
  name.is_busy = false;
  name.spent_s += spent_s;
  if (is_finished) {
    name.has_begun = false;
    name.jobs.pop_front();
    if (name.jobs.empty()) names_.erase(found);
  }
  changed_.notify_one();
}

}  // namespace maze
