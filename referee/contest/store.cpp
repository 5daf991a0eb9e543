#include "referee/contest/store.hpp"

#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include <array>

#include "referee/contest/names.hpp"
#include "referee/io/digest.hpp"

namespace maze {
namespace {

// Script N takes a database from version N to version N + 1. Released ones never change.
constexpr std::array migrations{R"(
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE entries (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    gif_id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    submitted_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    verdict TEXT,
    total_time_s REAL,
    style INTEGER NOT NULL DEFAULT 0,
    hidden INTEGER NOT NULL DEFAULT 0,
    source BLOB NOT NULL
  );
  CREATE TABLE shown (number INTEGER PRIMARY KEY REFERENCES entries, gif BLOB NOT NULL, replay TEXT NOT NULL);
)",
                                R"(
  ALTER TABLE entries ADD COLUMN file_name TEXT NOT NULL DEFAULT 'maze.py';
  ALTER TABLE entries ADD COLUMN browser TEXT NOT NULL DEFAULT '';
  ALTER TABLE entries ADD COLUMN score REAL;
  ALTER TABLE entries ADD COLUMN judged_order INTEGER;
  CREATE INDEX by_judging ON entries (judged_order);
  CREATE TABLE hidden_names (name_key TEXT PRIMARY KEY);
  UPDATE entries SET score = (verdict = 'solved'), judged_order = number WHERE verdict IS NOT NULL;
  INSERT INTO settings
    SELECT * FROM (VALUES ('game', 'spaghetti'), ('exercise', ''), ('rules', ''), ('python_rules', 'yes'), ('given_mazes', ''),
                          ('timing', 'whole'))
    WHERE EXISTS (SELECT * FROM settings WHERE key = 'hidden_maze_5');
)"};

constexpr int busy_timeout_ms = 5000;

template <typename... Values>
SQLite::Statement statement(SQLite::Database& database, const std::string& sql, const Values&... values) {
  SQLite::Statement prepared(database, sql);
  SQLite::bind(prepared, values...);
  return prepared;
}

// A null pointer would store NULL.
void bind_blob(SQLite::Statement& statement, int index, std::string_view bytes) {
  statement.bindNoCopy(index, bytes.empty() ? "" : bytes.data(), static_cast<int>(bytes.size()));
}

ContestEntry entry_in(SQLite::Statement& row) {
  return {.number = row.getColumn("number").getInt64(),
          .id = row.getColumn("id").getString(),
          .gif_id = row.getColumn("gif_id").getString(),
          .name = row.getColumn("name").getString(),
          .submitted_at = row.getColumn("submitted_at").getString(),
          .verdict = verdict_named(row.getColumn("verdict").getString()),
          .total_time_s = row.getColumn("total_time_s").getDouble(),
          .score = row.getColumn("score").getDouble(),
          .style = row.getColumn("style").getInt(),
          .has_gif = row.getColumn("gif_bytes").getInt() != 0,
          .browser = row.getColumn("browser").getString(),
          .judged_order = row.getColumn("judged_order").getInt64(),
          .name_key = name_key(row.getColumn("name").getString()),
          .is_hidden_itself = row.getColumn("hidden").getInt() != 0};
}

}  // namespace

Store::Store(const fs::path& folder) try
    : lock_(lock_folder(folder)),
      database_((folder / "contest.sqlite").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                busy_timeout_ms) {
  database_.exec("PRAGMA synchronous = FULL");
  int version = database_.execAndGet("PRAGMA user_version").getInt();
  if (version < 0 || version > std::ssize(migrations)) {
    throw std::runtime_error(
        fmt::format("the contest in {} is in version {} of its format, from a newer release; this one reads "
                    "up to version {}",
                    folder.string(), version, migrations.size()));
  }
  // It holds the organiser's link and the hidden mazes. SQLite gives its side files the same mode.
  fs::permissions(folder / "contest.sqlite", fs::perms::owner_read | fs::perms::owner_write);
  for (; version < std::ssize(migrations); ++version) {
    SQLite::Transaction transaction(database_);
    database_.exec(migrations.at(version));
    database_.exec(fmt::format("PRAGMA user_version = {}", version + 1));
    transaction.commit();
  }
  // Version 1 kept a write-ahead log, which held entries that a copy of the one file lacked.
  database_.exec("PRAGMA journal_mode = DELETE");
  load(0, INT64_MAX);
} catch (const SQLite::Exception& error) {
  throw std::runtime_error(
      fmt::format("cannot use {}: {}", (folder / "contest.sqlite").string(), error.what()));
}

std::optional<std::string> Store::setting(const std::string& key) {
  const std::lock_guard lock(database_mutex_);
  SQLite::Statement query = statement(database_, "SELECT value FROM settings WHERE key = ?", key);
  return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

std::string Store::setting(const std::string& key, const std::string& initial) {
  if (const std::optional<std::string> value = setting(key)) return *value;
  set({{key, initial}});
  return initial;
}

void Store::set(const std::vector<std::pair<std::string, std::string>>& settings) {
  const std::lock_guard lock(database_mutex_);
  SQLite::Transaction transaction(database_);
  for (const auto& [key, value] : settings)
    statement(database_, "INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value).exec();
  transaction.commit();
}

void Store::load(std::int64_t first, std::int64_t last) {
  SQLite::Statement query = statement(
      database_,
      "SELECT number, id, gif_id, name, submitted_at, verdict, total_time_s, score, style, hidden, browser, "
      "judged_order, "
      "length(gif) AS gif_bytes FROM entries LEFT JOIN shown USING (number) WHERE number BETWEEN ? AND ?",
      first, last);
  while (query.executeStep()) {
    ContestEntry entry = entry_in(query);
    entry.is_name_hidden =
        statement(database_, "SELECT * FROM hidden_names WHERE name_key = ?", entry.name_key).executeStep();
    entry.is_hidden = entry.is_hidden_itself || entry.is_name_hidden;
    const std::lock_guard lock(entries_mutex_);
    entries_[entry.number] = entry;
  }
}

std::vector<ContestEntry> Store::entries() const {
  const std::lock_guard lock(entries_mutex_);
  std::vector<ContestEntry> all;
  all.reserve(entries_.size());
  for (const auto& [number, entry] : entries_) all.push_back(entry);
  return all;
}

std::optional<ContestEntry> Store::find(std::int64_t number) const {
  const std::lock_guard lock(entries_mutex_);
  return entries_.contains(number) ? std::optional(entries_.at(number)) : std::nullopt;
}

std::optional<ContestEntry> Store::find(std::string ContestEntry::*field, const std::string& value) const {
  const std::lock_guard lock(entries_mutex_);
  for (const auto& [number, entry] : entries_) {
    if (entry.*field == value) return entry;
  }
  return std::nullopt;
}

ContestEntry Store::add(const std::string& name, const std::string& browser, const Upload& upload) {
  const std::lock_guard lock(database_mutex_);
  SQLite::Statement insert = statement(
      database_,
      "INSERT INTO entries (id, gif_id, name, browser, file_name, source) VALUES (?, ?, ?, ?, ?, ?)",
      random_token(), random_token(), name, browser, upload.file_name);
  bind_blob(insert, 6, upload.bytes);
  insert.exec();
  const std::int64_t number = database_.getLastInsertRowid();
  load(number, number);
  return find(number).value();
}

Upload Store::upload(std::int64_t number) {
  const std::lock_guard lock(database_mutex_);
  SQLite::Statement query =
      statement(database_, "SELECT file_name, source FROM entries WHERE number = ?", number);
  query.executeStep();
  return {query.getColumn(0).getString(), query.getColumn(1).getString()};
}

std::optional<std::string> Store::shown(std::string_view column, std::int64_t number) {
  const std::lock_guard lock(database_mutex_);
  SQLite::Statement query =
      statement(database_, fmt::format("SELECT {} FROM shown WHERE number = ?", column), number);
  return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

void Store::record_shown(std::int64_t number, const std::string& replay, std::string_view gif) {
  const std::lock_guard lock(database_mutex_);
  SQLite::Statement insert = statement(
      database_, "INSERT OR REPLACE INTO shown (number, replay, gif) VALUES (?, ?, ?)", number, replay);
  bind_blob(insert, 3, gif);
  insert.exec();
  load(number, number);
}

template <typename... Values>
void Store::change(std::int64_t number, const std::string& assignments, const Values&... values) {
  const std::lock_guard lock(database_mutex_);
  statement(database_, "UPDATE entries SET " + assignments + " WHERE number = ?", values..., number).exec();
  load(number, number);
}

void Store::record_verdict(std::int64_t number, Verdict verdict, double total_time_s, double score) {
  change(number,
         "verdict = ?, total_time_s = ?, score = ?, judged_order = (SELECT coalesce(max(judged_order), 0) + "
         "1 FROM entries)",
         std::string(name_of(verdict)), total_time_s, score);
}

void Store::set_style(std::int64_t number, int style) { change(number, "style = ?", style); }
void Store::set_hidden(std::int64_t number, bool is_hidden) {
  change(number, "hidden = ?", is_hidden ? 1 : 0);
}

void Store::set_name_hidden(const std::string& name_key, bool is_hidden) {
  const std::lock_guard lock(database_mutex_);
  statement(database_,
            is_hidden ? "INSERT OR IGNORE INTO hidden_names VALUES (?)"
                      : "DELETE FROM hidden_names WHERE name_key = ?",
            name_key)
      .exec();
  load(0, INT64_MAX);
}

}  // namespace maze
