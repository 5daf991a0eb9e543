#pragma once

#include <string>
#include <variant>
#include <vector>

namespace maze {

// A cell that we computed, as opposed to text from elsewhere, which must be kept from acting as a formula.
struct Figure {
  std::string digits;
};

using Cell = std::variant<std::string, Figure>;

Figure figure(double value, int decimals = 0);

struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows{};

  std::string aligned() const;
  // With a BOM and CRLF, by which spreadsheets know UTF-8.
  std::string csv() const;
  std::string markdown() const;
};

}  // namespace maze
