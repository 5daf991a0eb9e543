#pragma once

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
  };

  Sheet(std::string_view text, char separator);

  char delimiter;
  std::vector<Line> lines;
  int unclosed_quote_line = 0;
};

}  // namespace maze
