#pragma once

#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

#include "referee/match/bot.hpp"

namespace maze {

// The entries that are not judged yet. Judges take them a match at a time, so that a slow entry keeps nobody
// waiting for more than one match: the entrant that has used the least time goes next, and ties go by
// arrival.
class EntryQueue {
 public:
  // One judge at a time owns a job, from take() to put_back().
  struct Job {
    std::int64_t number;
    std::string entrant;
    std::optional<Bot> bot{};
    bool has_practised = false;
    std::size_t mazes_solved = 0;
    double total_time_s = 0;
    double total_score = 0;
    int failed_attempts = 0;
  };

  void add(std::int64_t number, const std::string& entrant);
  std::size_t size() const;
  std::size_t count(const std::string& entrant) const;
  // From 1 for the next in line, or 0 once judging has begun.
  std::size_t place_of(std::int64_t number) const;

  // Waits for a job. Null once a stop is requested.
  Job* take(const std::stop_token& stop);
  void put_back(const Job& job, double spent_s, bool is_finished);

 private:
  struct Entrant {
    std::list<Job> jobs;
    double spent_s = 0;
    bool is_busy = false;
    bool has_begun = false;  // Its first job.

    std::pair<int, std::int64_t> rank(const Job& job) const;
  };

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<std::string, Entrant> entrants_;
};

}  // namespace maze
