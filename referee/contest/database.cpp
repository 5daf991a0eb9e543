#include "referee/contest/database.hpp"

#include <fmt/core.h>

namespace maze {
namespace {

// The values outlive the statement, so SQLite need not copy them. A null pointer would mean NULL.
struct Binder {
  sqlite3_stmt* statement;
  int index;

  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, index, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(), nullptr,
                               SQLITE_UTF8);
  }
  int operator()(Database::Blob blob) const {
    return sqlite3_bind_blob64(statement, index, blob.bytes.empty() ? "" : blob.bytes.data(),
                               blob.bytes.size(), nullptr);
  }
};

}  // namespace

std::string Database::Row::text() {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
  const int size = sqlite3_column_bytes(statement_, column_++);
  return size == 0 ? "" : std::string(bytes, size);
}

Database::Database(const fs::path& file) : file_(file) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open(file.c_str(), &connection);
  connection_.reset(connection);
  require(status);
  sqlite3_busy_timeout(connection, 5000);
  run("PRAGMA synchronous = FULL");
}

void Database::require(int status) const {
  if (status == SQLITE_OK || status == SQLITE_DONE) return;
  throw std::runtime_error(
      fmt::format("cannot use {}: {}", file_.string(), sqlite3_errmsg(connection_.get())));
}

void Database::run(const std::string& sql, std::initializer_list<Value> values,
                   const std::function<void(Row)>& each_row) {
  const std::lock_guard lock(mutex_);
  sqlite3_stmt* statement = nullptr;
  require(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement, sqlite3_finalize);
  int index = 0;
  for (const Value& value : values) require(std::visit(Binder{statement, ++index}, value));
  int status = 0;
  while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
    if (each_row) each_row(Row(statement));
  }
  require(status);
}

void Database::run_script(const std::string& sql) {
  const std::lock_guard lock(mutex_);
  require(sqlite3_exec(connection_.get(), ("BEGIN;" + sql + ";COMMIT").c_str(), nullptr, nullptr, nullptr));
}

}  // namespace maze
