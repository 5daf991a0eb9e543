#include "referee/contest/store.hpp"

#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include <array>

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

ContestEntry entry_in(const SQLite::Statement& row) {
  return {.number = row.getColumn("number").getInt64(),
          .id = row.getColumn("id").getString(),
          .gif_id = row.getColumn("gif_id").getString(),
          .name = row.getColumn("name").getString(),
          .submitted_at = row.getColumn("submitted_at").getString(),
          .verdict = verdict_named(row.getColumn("verdict").getString()),
          .total_time_s = row.getColumn("total_time_s").getDouble(),
          .style = row.getColumn("style").getInt(),
          .is_hidden = row.getColumn("hidden").getInt() != 0,
          .has_gif = row.getColumn("gif_bytes").getInt() != 0};
}

constexpr std::string_view select_entries =
    "SELECT number, id, gif_id, name, submitted_at, verdict, total_time_s, style, hidden, "
    "length(gif) AS gif_bytes FROM entries LEFT JOIN shown USING (number)";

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
  database_.exec("PRAGMA journal_mode = WAL");
} catch (const SQLite::Exception& error) {
  throw std::runtime_error(
      fmt::format("cannot use {}: {}", (folder / "contest.sqlite").string(), error.what()));
}

std::string Store::setting(const std::string& key, const std::string& initial) {
  const std::lock_guard lock(mutex_);
  statement(database_, "INSERT OR IGNORE INTO settings VALUES (?, ?)", key, initial).exec();
  SQLite::Statement query = statement(database_, "SELECT value FROM settings WHERE key = ?", key);
  query.executeStep();
  return query.getColumn(0).getString();
}

void Store::set(const std::string& key, const std::string& value) {
  const std::lock_guard lock(mutex_);
  statement(database_, "INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value).exec();
}

ContestEntry Store::add(const std::string& name, std::string_view source) {
  const std::string id = random_token();
  {
    const std::lock_guard lock(mutex_);
    SQLite::Statement insert =
        statement(database_, "INSERT INTO entries (id, gif_id, name, source) VALUES (?, ?, ?, ?)", id,
                  random_token(), name);
    bind_blob(insert, 4, source);
    insert.exec();
  }
  return find_by_id(id).value();
}

std::vector<ContestEntry> Store::entries() {
  const std::lock_guard lock(mutex_);
  SQLite::Statement query(database_, fmt::format("{} ORDER BY number", select_entries));
  std::vector<ContestEntry> found;
  while (query.executeStep()) found.push_back(entry_in(query));
  return found;
}

std::optional<ContestEntry> Store::find(std::string_view column, const std::string& value) {
  const std::lock_guard lock(mutex_);
  SQLite::Statement query =
      statement(database_, fmt::format("{} WHERE {} = ?", select_entries, column), value);
  return query.executeStep() ? std::optional(entry_in(query)) : std::nullopt;
}

std::optional<std::string> Store::content(std::string_view table, std::string_view column,
                                          std::int64_t number) {
  const std::lock_guard lock(mutex_);
  SQLite::Statement query =
      statement(database_, fmt::format("SELECT {} FROM {} WHERE number = ?", column, table), number);
  return query.executeStep() ? std::optional(query.getColumn(0).getString()) : std::nullopt;
}

void Store::record_shown(std::int64_t number, const std::string& replay, std::string_view gif) {
  const std::lock_guard lock(mutex_);
  SQLite::Statement insert = statement(
      database_, "INSERT OR REPLACE INTO shown (number, replay, gif) VALUES (?, ?, ?)", number, replay);
  bind_blob(insert, 3, gif);
  insert.exec();
}

void Store::record_verdict(std::int64_t number, Verdict verdict, double total_time_s) {
  const std::lock_guard lock(mutex_);
  statement(database_, "UPDATE entries SET verdict = ?, total_time_s = ? WHERE number = ?",
            std::string(name_of(verdict)), total_time_s, number)
      .exec();
}

void Store::review(std::int64_t number, int style, bool is_hidden) {
  const std::lock_guard lock(mutex_);
  statement(database_, "UPDATE entries SET style = ?, hidden = ? WHERE number = ?", style, is_hidden ? 1 : 0,
            number)
      .exec();
}

}  // namespace maze
