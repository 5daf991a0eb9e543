#pragma once

#include <SQLiteCpp/Database.h>

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/contest/upload.hpp"
#include "referee/core/verdict.hpp"

namespace maze {

struct ContestEntry {
  std::int64_t number = 0;  // In order of arrival.
  std::string id;           // The entrant's secret.
  std::string gif_id;       // Public.
  std::string name;
  std::string submitted_at;
  std::optional<Verdict> verdict;  // Set when it has been judged.
  // On the hidden mazes, if it solved them all. The score is the mean of the game's own, or else of the
  // credit.
  double total_time_s = 0;
  double score = 0;
  int style = 0;
  bool is_hidden = false;  // Itself, or by its name.
  bool has_gif = false;
  std::string browser{};  // The secret in its sender's cookie, if there was one.
  std::int64_t judged_order = 0;

  std::string name_key{};
  bool is_hidden_itself = false;
  bool is_name_hidden = false;

  bool is_solved() const { return verdict == Verdict::solved; }
};

// Everything that a contest keeps, in one SQLite file. Its folder is locked against other servers.
// Threads may share it, and each change is in that file when its call returns.
class Store {
 public:
  explicit Store(const fs::path& folder);

  std::optional<std::string> setting(const std::string& key);
  // The stored value, which is `initial` the first time.
  std::string setting(const std::string& key, const std::string& initial);
  // All or none of them.
  void set(const std::vector<std::pair<std::string, std::string>>& settings);

  // These come from memory, and so never wait for the disk.
  std::vector<ContestEntry> entries() const;
  std::optional<ContestEntry> find(std::int64_t number) const;
  std::optional<ContestEntry> find(std::string ContestEntry::*field, const std::string& value) const;

  ContestEntry add(const std::string& name, const std::string& browser, const Upload& upload);
  Upload upload(std::int64_t number);
  std::optional<std::string> replay(std::int64_t number) { return shown("replay", number); }
  std::optional<std::string> gif(std::int64_t number) { return shown("gif", number); }

  // The match on the maze that the entrant may see. The GIF may be empty.
  void record_shown(std::int64_t number, const std::string& replay, std::string_view gif);
  void record_verdict(std::int64_t number, Verdict verdict, double total_time_s, double score);
  void set_style(std::int64_t number, int style);
  void set_hidden(std::int64_t number, bool is_hidden);
  void set_name_hidden(const std::string& name_key, bool is_hidden);

  // Waits for any change that is under way, and lets no other begin. For a process that is about to end.
  void freeze() { database_mutex_.lock(); }

 private:
  std::optional<std::string> shown(std::string_view column, std::int64_t number);
  template <typename... Values>
  void change(std::int64_t number, const std::string& assignments, const Values&... values);
  // Reads the entries in a range of numbers into memory. The caller holds the database.
  void load(std::int64_t first, std::int64_t last);

  Descriptor lock_;
  std::mutex database_mutex_;
  SQLite::Database database_;
  mutable std::mutex entries_mutex_;
  std::map<std::int64_t, ContestEntry> entries_;
};

}  // namespace maze
