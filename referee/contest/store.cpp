#include "referee/contest/store.hpp"

#include <fmt/core.h>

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

}  // namespace

Store::Store(const fs::path& folder) : lock_(lock_folder(folder)), database_(folder / "contest.sqlite") {
  std::int64_t version = 0;
  database_.run("PRAGMA user_version", {}, [&](Database::Row row) { version = row.integer(); });
  if (version < 0 || version > std::ssize(migrations)) {
    throw std::runtime_error(
        fmt::format("the contest in {} is in version {} of its format, from a newer release; this one reads "
                    "up to version {}",
                    folder.string(), version, migrations.size()));
  }
  // It holds the organiser's link and the hidden mazes. SQLite gives its side files the same mode.
  fs::permissions(folder / "contest.sqlite", fs::perms::owner_read | fs::perms::owner_write);
  for (; version < std::ssize(migrations); ++version) {
    database_.run_script(fmt::format("{} PRAGMA user_version = {}", migrations.at(version), version + 1));
  }
  database_.run("PRAGMA journal_mode = WAL");
}

std::string Store::setting(std::string_view key, std::string_view initial) {
  database_.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", {key, initial});
  std::string value;
  database_.run("SELECT value FROM settings WHERE key = ?", {key},
                [&](Database::Row row) { value = row.text(); });
  return value;
}

void Store::set(std::string_view key, std::string_view value) {
  database_.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {key, value});
}

ContestEntry Store::add(std::string_view name, std::string_view source) {
  const std::string id = random_token();
  database_.run("INSERT INTO entries (id, gif_id, name, source) VALUES (?, ?, ?, ?)",
                {id, random_token(), name, Database::Blob{source}});
  return find_by_id(id).value();
}

std::vector<ContestEntry> Store::select(std::string_view condition,
                                        std::initializer_list<Database::Value> values) {
  std::vector<ContestEntry> found;
  database_.run(
      fmt::format(
          "SELECT number, id, gif_id, name, submitted_at, verdict, total_time_s, style, hidden, length(gif) "
          "FROM entries LEFT JOIN shown USING (number) WHERE {} ORDER BY number",
          condition),
      values, [&](Database::Row row) {
        found.push_back({row.integer(), row.text(), row.text(), row.text(), row.text(),
                         verdict_named(row.text()), row.real(), static_cast<int>(row.integer()),
                         row.integer() != 0, row.integer() != 0});
      });
  return found;
}

std::vector<ContestEntry> Store::entries() { return select("TRUE", {}); }

std::optional<ContestEntry> Store::find(std::string_view column, std::string_view value) {
  const std::vector<ContestEntry> found = select(fmt::format("{} = ?", column), {value});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::string> Store::content(std::string_view table, std::string_view column,
                                          std::int64_t number) {
  std::optional<std::string> bytes;
  database_.run(fmt::format("SELECT {} FROM {} WHERE number = ?", column, table), {number},
                [&](Database::Row row) { bytes = row.text(); });
  return bytes;
}

void Store::record_shown(std::int64_t number, std::string_view replay, std::string_view gif) {
  database_.run("INSERT OR REPLACE INTO shown VALUES (?, ?, ?)", {number, Database::Blob{gif}, replay});
}

void Store::record_verdict(std::int64_t number, Verdict verdict, double total_time_s) {
  database_.run("UPDATE entries SET verdict = ?, total_time_s = ? WHERE number = ?",
                {name_of(verdict), total_time_s, number});
}

void Store::review(std::int64_t number, int style, bool is_hidden) {
  database_.run("UPDATE entries SET style = ?, hidden = ? WHERE number = ?",
                {std::int64_t{style}, std::int64_t{is_hidden}, number});
}

}  // namespace maze
