#pragma once

#include <atomic>
#include <set>
#include <thread>

#include "referee/contest/queue.hpp"
#include "referee/contest/standings.hpp"
#include "referee/match/replay.hpp"
#include "referee/program/builder.hpp"

namespace maze {

inline constexpr std::size_t max_entry_bytes = std::size_t{256} << 10U;
inline constexpr std::size_t max_name_characters = 64;
inline constexpr std::size_t max_waiting_per_name = 3;
inline constexpr std::size_t max_waiting = 500;
inline constexpr std::size_t hidden_maze_count = 5;

// Why a request is turned down, in words for whoever made it, with the HTTP status that fits.
struct Refusal : std::runtime_error {
  Refusal(int http_status, const std::string& reason) : std::runtime_error(reason), status(http_status) {}
  int status;
};

Refusal file_too_large();

struct ContestOptions {
  MatchSettings settings;
  const GameTable& games;
  std::string starter;
  fs::path data;
  int jobs = 0;
  std::vector<fs::path> allow_read{};
};

// Takes entries and judges them in the background, beginning with those that an earlier run left.
class Contest {
 public:
  Contest(Supervisor& supervisor, ContestOptions options);

  const ContestOptions& options() const { return options_; }
  Store& store() { return store_; }
  const EntryQueue& queue() const { return queue_; }
  const std::string& organiser_key() const { return organiser_key_; }
  // Grows whenever the standings may have changed.
  std::uint64_t revision() const { return revision_; }

  // Returns once the entry is on the disk. Throws Refusal.
  ContestEntry submit(std::string_view name, std::string_view source);
  // The match that the entrant may see, once it has been played.
  std::optional<Replay> shown_match(const ContestEntry& entry);

  // Whether judging it has failed too often to be tried again in this run.
  bool is_set_aside(std::int64_t number) const;

  bool is_closed() const { return is_closed_; }
  Ranking ranking() const { return ranking_; }
  void set_closed(bool is_closed);
  void set_ranking(Ranking ranking);
  void review(std::int64_t number, int style, bool is_hidden);

 private:
  void judge_until(const std::stop_token& stop, Supervisor& supervisor);
  bool play_next_match(Worker& worker, EntryQueue::Job& job);
  Bot prepare(Worker& worker, std::int64_t number, std::string_view source);
  fs::path work_folder() const { return options_.data / ".running"; }

  ContestOptions options_;
  Builder builder_;
  Store store_;
  std::string organiser_key_;
  std::vector<MazePtr> hidden_mazes_;
  std::atomic<bool> is_closed_;
  std::atomic<Ranking> ranking_;
  std::atomic<std::uint64_t> revision_ = 1;
  std::mutex submitting_;
  mutable std::mutex set_aside_mutex_;
  std::set<std::int64_t> set_aside_;
  EntryQueue queue_;
  std::vector<std::jthread> judges_;
};

}  // namespace maze
