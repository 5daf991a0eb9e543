#pragma once

#include <SQLiteCpp/Database.h>

#include <mutex>
#include <optional>
#include <vector>

#include "referee/core/verdict.hpp"
#include "referee/io/files.hpp"

namespace maze {

struct ContestEntry {
  std::int64_t number = 0;  // In order of arrival.
  std::string id;           // The entrant's secret.
  std::string gif_id;       // Public.
  std::string name;
  std::string submitted_at;
  std::optional<Verdict> verdict;  // Set when it has been judged.
  double total_time_s = 0;         // On the hidden mazes, if it solved them all.
  int style = 0;
  bool is_hidden = false;
  bool has_gif = false;

  bool is_solved() const { return verdict == Verdict::solved; }
};

// Everything that a contest keeps, in one SQLite file. Its folder is locked against other servers.
// Threads may share it, and each change is on the disk when its call returns.
class Store {
 public:
  explicit Store(const fs::path& folder);

  // The stored value, which is `initial` the first time.
  std::string setting(const std::string& key, const std::string& initial);
  void set(const std::string& key, const std::string& value);

  ContestEntry add(const std::string& name, std::string_view source);
  std::vector<ContestEntry> entries();
  std::optional<ContestEntry> find_by_id(const std::string& id) { return find("id", id); }
  std::optional<ContestEntry> find_by_gif(const std::string& gif_id) { return find("gif_id", gif_id); }

  std::optional<std::string> source(std::int64_t number) { return content("entries", "source", number); }
  std::optional<std::string> replay(std::int64_t number) { return content("shown", "replay", number); }
  std::optional<std::string> gif(std::int64_t number) { return content("shown", "gif", number); }

  // The match on the maze that the entrant may see. The GIF is empty if the entry never ran.
  void record_shown(std::int64_t number, const std::string& replay, std::string_view gif);
  void record_verdict(std::int64_t number, Verdict verdict, double total_time_s);
  void review(std::int64_t number, int style, bool is_hidden);

 private:
  std::optional<ContestEntry> find(std::string_view column, const std::string& value);
  std::optional<std::string> content(std::string_view table, std::string_view column, std::int64_t number);

  Descriptor lock_;
  std::mutex mutex_;
  SQLite::Database database_;
};

}  // namespace maze
