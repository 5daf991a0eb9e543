#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

// A CSV text whose cells know their place, so that one can be replaced with every other byte kept.
struct Sheet {
  struct Field {
    std::string text;  // Without quotes and surrounding spaces.
    std::size_t begin;
    std::size_t end;
  };

  struct Line {
    int number;
    std::vector<Field> fields;

    std::string_view operator[](std::size_t column) const {
      return column < fields.size() ? std::string_view(fields[column].text) : "";
    }
    // The first cell that has one of the names, in any case.
    std::optional<std::size_t> column_named(std::initializer_list<std::string_view> names) const;
    // Throws std::runtime_error.
    [[noreturn]] void refuse(const std::string& cause) const;
  };

  Sheet(std::string_view text, char separator);

  char delimiter;
  std::vector<Line> lines;
  bool has_unclosed_quote = false;
};

// The lines from the header on, with whichever delimiter yields one. Throws std::runtime_error.
Sheet read_sheet(std::string_view text, const std::function<bool(const Sheet::Line&)>& is_header,
                 std::string_view header_wanted);

// A cell as people read it. Excel's plain CSV is in Windows-1252.
std::string readable_cell(std::string_view cell);

}  // namespace maze
