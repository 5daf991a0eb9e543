#pragma once

#include <sqlite3.h>

#include <functional>
#include <memory>
#include <mutex>
#include <variant>

#include "referee/io/files.hpp"

namespace maze {

// An SQLite connection that threads may share. Errors are thrown.
class Database {
 public:
  struct Blob {
    std::string_view bytes;
  };
  using Value = std::variant<std::int64_t, double, std::string_view, Blob>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    // Each call reads the next column.
    std::int64_t integer() { return sqlite3_column_int64(statement_, column_++); }
    double real() { return sqlite3_column_double(statement_, column_++); }
    std::string text();

   private:
    sqlite3_stmt* statement_;
    int column_ = 0;
  };

  explicit Database(const fs::path& file);

  // One statement, which is on the disk when this returns.
  void run(const std::string& sql, std::initializer_list<Value> values = {},
           const std::function<void(Row)>& each_row = {});
  // Several statements without parameters, all or none.
  void run_script(const std::string& sql);

 private:
  void require(int status) const;

  fs::path file_;
  std::mutex mutex_;
  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
};

}  // namespace maze
