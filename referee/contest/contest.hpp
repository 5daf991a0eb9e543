#pragma once

#include <atomic>
#include <set>
#include <thread>

#include "referee/contest/queue.hpp"
#include "referee/contest/setup.hpp"
#include "referee/contest/standings.hpp"
#include "referee/match/replay.hpp"
#include "referee/program/builder.hpp"

namespace maze {

inline constexpr std::size_t max_waiting_per_entrant = 3;
inline constexpr std::size_t max_waiting = 500;

// Takes entries and judges them in the background, beginning with those that an earlier run left.
class Contest {
 public:
  Contest(Supervisor& supervisor, ContestOptions options);

  const ContestOptions& options() const { return options_; }
  const Game& game() const { return *options_.settings.game; }
  const ContestSetup& setup() const { return setup_; }
  Store& store() { return store_; }
  const EntryQueue& queue() const { return queue_; }
  const std::string& organiser_key() const { return organiser_key_; }
  // The same object for as long as nothing changes.
  std::shared_ptr<const Standings> standings() const;

  // Returns once the entry is on the disk. `browser` is empty without a cookie. Throws Refusal.
  ContestEntry submit(std::string_view name, const std::string& browser, Upload upload);
  // The match that the entrant may see, once it has been played.
  std::optional<Replay> shown_match(const ContestEntry& entry);
  // Whether judging it has failed too often to be tried again in this run.
  bool is_set_aside(std::int64_t number) const;

  bool is_closed() const { return is_closed_; }
  void set_closed(bool is_closed);
  void set_ranking(Ranking ranking);
  // Call this after changing an entry in the store.
  void update_standings();

 private:
  std::shared_ptr<const Standings> read_standings();
  std::optional<ContestEntry> same_as_last(const std::string& name, const std::string& browser,
                                           const Upload& upload);
  void require_own_name(const std::string& name, const std::string& browser) const;
  void judge_until(const std::stop_token& stop, Supervisor& supervisor);
  bool play_next_match(Worker& worker, EntryQueue::Job& job);
  bool play_practice(Worker& worker, EntryQueue::Job& job);
  void finish(const EntryQueue::Job& job, Verdict verdict);
  Bot prepare(Worker& worker, std::int64_t number, const Upload& upload);
  fs::path work_folder() const { return options_.data / ".running"; }

  ContestOptions options_;
  Store store_;
  ContestSetup setup_;
  Builder builder_;
  std::string organiser_key_;
  std::atomic<bool> is_closed_;
  std::atomic<Ranking> ranking_;
  std::mutex submitting_;
  std::map<std::string, double> last_upload_s_;  // By browser.
  mutable std::mutex mutex_;                     // For the next two.
  std::shared_ptr<const Standings> standings_;
  std::set<std::int64_t> set_aside_;
  EntryQueue queue_;
  std::vector<std::jthread> judges_;
};

}  // namespace maze
